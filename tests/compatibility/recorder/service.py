"""A proxy on loopback that answers for every service itself. Keys hold the endpoint, so it cannot name a port."""
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from sources import text_pdf

ENDPOINT = "http://translator.invalid"
DOCUMENT = text_pdf([["El documento traducido."]])

# Real translations, so that no later check of replies has a reason to drop them. Any other text is refused.
SPANISH = {
    "The children are reading in the garden behind the house.": "Los niños leen en el jardín detrás de la casa.",
    "The library has 250 books and opens at 9 every morning.":
        "La biblioteca tiene 250 libros y abre a las 9 cada mañana.",
    "The library has {1} books and opens at {2} every morning.":
        "La biblioteca tiene {1} libros y abre a las {2} cada mañana.",
    "Please bring the <b1>red umbrella</b1> to the station tomorrow.":
        "Por favor, lleve el <b1>paraguas rojo</b1> a la estación mañana.",
    "The ferry leaves the harbour when the weather is good.":
        "El transbordador sale del puerto cuando hace buen tiempo.",
    "The {1} leaves the harbour when the weather is good.": "El {1} sale del puerto cuando hace buen tiempo.",
    "You can read the timetable at {1} today.": "Hoy puede leer el horario en {1} si lo desea.",
    "The horses are waiting in the field next to the river.": "Los caballos esperan en el campo junto al río.",
    "The baker sells fresh bread in the square every day.": "El panadero vende pan fresco en la plaza cada día.",
}


class Handler(BaseHTTPRequestHandler):
    server: "Service"

    def do_GET(self) -> None:
        if self.path == f"{ENDPOINT}/document":
            self.reply(200 if self.server.has_document else 500, DOCUMENT)
        else:
            self.reply(404, {})

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            self.answer(self.path.removeprefix(ENDPOINT), body)
        except KeyError:
            self.reply(400, {"error": "this text is refused"})

    def answer(self, path: str, body: bytes) -> None:
        if path == "/translate":
            self.reply(200, {"translatedText": [SPANISH[text] for text in json.loads(body)["q"]]})
        elif path == "/v1/chat/completions":
            texts = json.loads(json.loads(body)["messages"][-1]["content"])
            content = json.dumps({number: SPANISH[text] for number, text in texts.items()})
            self.reply(200, {"choices": [{"message": {"content": content}, "finish_reason": "stop"}]})
        elif path == "/v1/translate":
            self.reply(200, {"url": f"{ENDPOINT}/document"})
        elif path == "/silent/translate":
            self.server.has_silent_request.set()
            self.rfile.read()
        else:
            self.reply(404, {})

    def reply(self, status: int, content: Any) -> None:
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass


class Service(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.has_document = True
        self.has_silent_request = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()
