#include "services/local/hub.hpp"

#include <fstream>
#include <utility>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "base/file_lock.hpp"
#include "base/log.hpp"
#include "base/sha256.hpp"
#include "net/classify.hpp"
#include "net/clock.hpp"
#include "services/json_fields.hpp"
#include "services/remote.hpp"

namespace pdftx::services::local {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using nlohmann::json;

constexpr std::string_view usual_quantisation = "q4_k_m";

/// What a broken connection can cost.
constexpr std::uintmax_t piece_size = std::uintmax_t{32} << 20;
constexpr int most_attempts = 5;

struct ListedFile {
    std::string path;
    std::uintmax_t size = 0;
    std::string sha256;
};

std::string address_of_hub() {
    const char* mirror = ::secure_getenv("HF_ENDPOINT");
    if (mirror == nullptr || *mirror == '\0') {
        return "https://huggingface.co";
    }
    return net::is_web_url(mirror) ? mirror : throw RunError("HF_ENDPOINT must start with http:// or https://");
}

class Download {
public:
    Download(const HubModel& model, const Settings& settings, std::stop_token stop)
        : model_(model), endpoint_(address_of_hub(), "/api"), ca_bundle_(settings.ca_bundle), stop_(std::move(stop)) {}

    void save_as(const fs::path& destination) {
        const ListedFile file = choose_file();
        // Named for its contents, so that a start on an older upload is not continued.
        const fs::path part = destination.parent_path() / (sha256(file.sha256) + ".part");
        std::ofstream(part, std::ios::app).close();
        const std::uintmax_t left = file.size - std::min(file.size, fs::file_size(part));
        log_info("downloading {}, {} MB, into {}; this happens once", model_.name(), file.size / 1'000'000,
                 destination.parent_path().string());
        if (fs::space(part).available < left + std::min(left, piece_size)) {
            fail("the disk lacks room for it; --cache-dir names another folder");
        }
        for (std::uintmax_t size = fs::file_size(part); size < file.size;) {
            add_piece(file, part);
            const std::uintmax_t before = std::exchange(size, fs::file_size(part));
            if (size <= before) {
                fail("the server sent less than it listed");
            }
            if (size * 10 / file.size > before * 10 / file.size) {
                log_info("downloaded {}% of the model", size * 100 / file.size);
            }
        }
        if (sha256_of_file(part) != file.sha256) {
            fs::remove(part);
            fail("what arrived does not have its SHA-256, and was deleted");
        }
        fs::rename(part, destination);
    }

private:
    [[noreturn]] void fail(const std::string& reason) const {
        throw RunError(fmt::format("cannot download {} from {}: {}", model_.name(), endpoint_.name(), reason));
    }

    net::Response get(const std::string& path, std::vector<std::string> headers = {}, const fs::path& save_to = {}) {
        const net::Request request{.url = endpoint_.url_of(path),
                                   .headers = std::move(headers),
                                   .timeout = 30min,
                                   .save_to = save_to,
                                   .follow_redirects = true,
                                   .ca_bundle = ca_bundle_};
        for (int attempt = 1;; ++attempt) {
            net::Response response = client_.send(request, stop_);
            const net::Verdict verdict = net::classify(response);
            if (verdict.action == net::Action::accept) {
                return response;
            }
            if (attempt == most_attempts ||
                (verdict.action != net::Action::retry && verdict.action != net::Action::throttle)) {
                fail(verdict.reason + "; check --model and HF_ENDPOINT, or download a GGUF file and name that");
            }
            net::real_clock().sleep_for(500ms * (1 << attempt), stop_);
        }
    }

    ListedFile choose_file() {
        const json listing = json::parse(get("/api/models/" + model_.repository + "/tree/main").body, nullptr, false);
        std::vector<ListedFile> files;
        std::string names;
        for (const json& entry : listing) {
            const std::string path = text_at(entry, "path");
            if (path.ends_with(".gguf") && !contains(path, "mmproj") && entry.contains("lfs") &&
                entry.value("size", json()).is_number_unsigned()) {
                files.push_back({path, entry["size"], text_at(entry["lfs"], "oid")});
                names += ' ' + net::url_encoded(path);
            }
        }
        for (const ListedFile& file : files) {
            const std::string name = ascii_lower(file.path);
            const auto follows = [&](char joint) { return name.ends_with(joint + model_.quantisation + ".gguf"); };
            if (std::ranges::any_of(std::string_view("-._"), follows) ||
                (files.size() == 1 && model_.quantisation == usual_quantisation)) {
                return file;
            }
        }
        fail(files.empty() ? "it has no GGUF file" : "choose a QUANT among" + names);
    }

    void add_piece(const ListedFile& file, const fs::path& part) {
        const fs::path piece = fs::path(part).replace_extension(".piece");
        const std::uintmax_t start = fs::file_size(part);
        const net::Response response =
            get(fmt::format("/{}/resolve/main/{}", model_.repository, net::url_encoded(file.path)),
                {fmt::format("Range: bytes={}-{}", start, std::min(start + piece_size, file.size) - 1)}, piece);
        // A mirror may ignore the range, and send everything.
        if (response.status != 206) {
            fs::rename(piece, part);
            return;
        }
        if (!(std::ofstream(part, std::ios::binary | std::ios::app)
              << std::ifstream(piece, std::ios::binary).rdbuf() << std::flush)) {
            fail("cannot add to " + part.string());
        }
        fs::remove(piece);
    }

    const HubModel& model_;
    net::Endpoint endpoint_;
    fs::path ca_bundle_;
    std::stop_token stop_;
    net::HttpClient client_;
};

bool is_name(std::string_view part) {
    return !part.empty() && part.front() != '.' &&
           ascii_lower(part).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._-") == std::string::npos;
}

}  // namespace

std::optional<HubModel> HubModel::parse(const std::string& text) {
    const std::size_t colon = text.find(':');
    HubModel model{text.substr(0, colon),
                   ascii_lower(colon == std::string::npos ? usual_quantisation : text.substr(colon + 1))};
    const std::size_t slash = model.repository.find('/');
    if (slash == std::string::npos || ascii_lower(text).ends_with(".gguf") || !is_name(model.quantisation) ||
        !is_name(model.repository.substr(0, slash)) || !is_name(model.repository.substr(slash + 1))) {
        return std::nullopt;
    }
    return model;
}

std::string HubModel::name() const {
    return ascii_lower(repository) + ':' + quantisation;
}

fs::path HubModel::fetch(const Settings& settings, const std::stop_token& stop) const try {
    const fs::path folder = settings.models_folder / ascii_lower(repository);
    fs::path file = folder / (quantisation + ".gguf");
    fs::create_directories(folder);
    // Another run may be downloading it.
    for (; !fs::exists(file); net::real_clock().sleep_for(100ms, stop)) {
        if (const auto lock = FileLock::try_to_take(folder / "lock"); lock && !fs::exists(file)) {
            Download(*this, settings, stop).save_as(file);
        }
    }
    return file;
} catch (const std::system_error& error) {
    throw RunError(fmt::format("cannot save {}: {}", name(), error.what()));
}

}  // namespace pdftx::services::local
