// A model on this machine: the chat service, spoken to a llama-server that starts with the first paragraph.
#include <mutex>

#include "base/error.hpp"
#include "base/log.hpp"
#include "services/local/gguf.hpp"
#include "services/local/hub.hpp"
#include "services/local/llama_server.hpp"
#include "services/makers.hpp"
#include "services/openai/dialect.hpp"

namespace pdftx::services {
namespace local {
namespace {

constexpr const char* default_model = "tencent/Hy-MT2-1.8B-GGUF:Q4_K_M";

/// Each takes memory. Further requests wait in the server.
constexpr int most_slots = 16;

class Local final : public Service {
public:
    explicit Local(Settings settings) : settings_(std::move(settings)) {
        const std::string model = settings_.model.empty() ? default_model : settings_.model;
        std::error_code unknown;
        on_hub_ = std::filesystem::is_regular_file(model, unknown) ? std::nullopt : HubModel::parse(model);
        if (on_hub_) {
            identity_ = settings_.model = on_hub_->name();
        } else {
            const ModelFile about = ModelFile::read(model);
            file_ = std::filesystem::absolute(model);
            identity_ = about.fingerprint;
            settings_.model = file_.filename().string() + ' ' + about.name;  // Either may name its family.
        }
        settings_.endpoint = "http://localhost/v1";
        settings_.api_key.clear();
        unconnected_ = make_local_chat(settings_, {});
    }

    [[nodiscard]] Identity identity() const override { return {"local", "", identity_, settings_.prompt}; }
    [[nodiscard]] Limits limits() const override { return unconnected_->limits(); }
    [[nodiscard]] bool reads_context() const override { return true; }
    [[nodiscard]] bool takes_terms() const override { return true; }
    [[nodiscard]] std::size_t price(const text::Segment& segment) const override {
        return unconnected_->price(segment);
    }

    [[nodiscard]] std::optional<std::string> objection(const std::optional<text::Language>& from,
                                                       const text::Language& to) const override {
        return unconnected_->objection(from, to);
    }

    Reply send(const Batch& batch, const std::stop_token& stop) override {
        if (std::string reason = start(stop); !reason.empty()) {
            return {
                .verdict = {.action = net::Action::stop, .reason = std::move(reason), .contact = net::Contact::none}};
        }
        return chat_->send(batch, stop);
    }

private:
    /// Why the server cannot run, if it cannot.
    std::string start(const std::stop_token& stop) {
        const std::scoped_lock lock(mutex_);
        if (!failure_.empty() || (server_ && !server_->has_ended())) {
            return failure_;
        }
        if (server_) {
            log_warning("llama-server has ended, and is started again; if memory ran out, lower --max-concurrent");
        }
        try {
            if (!folder_) {
                prepare(stop);
            }
            const std::filesystem::path socket = folder_->socket();
            server_.reset();
            std::filesystem::remove(socket);
            Command command = LlamaServer::command_for(file_, socket, std::clamp(settings_.slots, 1, most_slots));
            // Its own template refuses a plain message; llama.cpp's for its family does not.
            if (openai::dialect_of("", settings_.model).style == openai::PromptStyle::gemma) {
                command.arguments.insert(command.arguments.end(), {"--no-jinja", "--chat-template", "gemma"});
            }
            server_ = std::make_unique<LlamaServer>(command, socket, stop);
        } catch (const RunError& error) {
            failure_ = error.what();
        } catch (const UsageError& error) {
            failure_ = error.what();
        }
        return failure_;
    }

    void prepare(const std::stop_token& stop) {
        require_llama_server();
        if (on_hub_) {
            file_ = on_hub_->fetch(settings_, stop);
            ModelFile::read(file_);
        }
        folder_ = std::make_unique<SocketFolder>();
        chat_ = make_local_chat(settings_, folder_->socket());
    }

    Settings settings_;
    std::optional<HubModel> on_hub_;
    std::string identity_;
    std::unique_ptr<Service> unconnected_;  ///< Answers what needs no server.

    std::mutex mutex_;
    std::filesystem::path file_;
    std::string failure_;
    std::unique_ptr<SocketFolder> folder_;
    std::unique_ptr<LlamaServer> server_;
    std::unique_ptr<Service> chat_;
};

}  // namespace
}  // namespace local

std::unique_ptr<Service> make_local(const Settings& settings) {
    return std::make_unique<local::Local>(settings);
}

}  // namespace pdftx::services
