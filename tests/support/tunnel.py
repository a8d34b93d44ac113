"""A proxy on a free loopback port that tunnels every CONNECT to one loopback port. It prints its own port, and then the
first line of each request. Usage: tunnel.py PORT"""
import select
import socket
import socketserver
import sys


class Tunnel(socketserver.BaseRequestHandler):
    def handle(self) -> None:
        print(self.request.recv(65536).decode().splitlines()[0], flush=True)
        with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as server:
            self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            other = {self.request: server, server: self.request}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                other[ready].sendall(data)


with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as proxy:
    print(proxy.server_address[1], flush=True)
    proxy.serve_forever()
