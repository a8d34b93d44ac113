#include "recording.hpp"

#include <sstream>

namespace pdftx::test {
namespace {

const std::string endpoint = "http://translator.invalid";

HttpResponse answer(const HttpRequest& request) {
    if (request.path == endpoint + "/translate") {
        const Arguments translations(json::parse(request.body).at("q").size(), Upgrade::new_translation);
        return {.body = json{{"translatedText", translations}}.dump()};
    }
    if (request.path == endpoint + "/document") {
        return {.body = Upgrade::new_document(), .content_type = "application/pdf"};
    }
    return {.status = 404};
}

}  // namespace

json recorded(const std::string& name) {
    return json::parse(read_file(fs::path(RECORDING) / name));
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    for (std::size_t at = 0; (at = text.find(old_part, at)) != std::string::npos; at += new_part.size()) {
        text.replace(at, old_part.size(), new_part);
    }
    return text;
}

std::vector<json> lines_of(const Finished& run, const json& which) {
    std::vector<json> found;
    std::istringstream output(run.output);
    for (std::string text; std::getline(output, text);) {
        const json line = json::parse(text);
        json overlaid = line;
        overlaid.update(which);
        if (overlaid == line) {
            found.push_back(line);
        }
    }
    return found;
}

Upgrade::Upgrade() : proxy(answer), stores(recorded("stores.json")) {
    fs::copy(fs::path(RECORDING) / "home", sandbox.path(), fs::copy_options::recursive);
    for (const std::string list : {"failed_files.txt", "ticket.txt", "culprit.txt"}) {
        for (const std::string& file : {list, list + ".settings"}) {
            sandbox.write(file, moved(sandbox.read(file)));
        }
    }
    sandbox.environment = {"http_proxy=" + proxy.url()};
}

std::string Upgrade::moved(const std::string& text) const {
    return replaced(text, stores.at("home").get<std::string>(), sandbox.path().string());
}

Finished Upgrade::run(const json& arguments, const Arguments& more) const {
    return sandbox.run(arguments.get<Arguments>() + more);
}

Arguments Upgrade::sent() const {
    Arguments texts;
    for (const HttpRequest& request : proxy.requests()) {
        if (request.path == endpoint + "/translate") {
            texts = texts + json::parse(request.body).at("q").get<Arguments>();
        } else if (request.method == "POST") {
            texts.push_back(request.path);
        }
    }
    return texts;
}

}  // namespace pdftx::test
