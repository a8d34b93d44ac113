// Any server with OpenAI's chat completions.
#include <atomic>
#include <bit>
#include <mutex>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "net/classify.hpp"
#include "services/languages.hpp"
#include "services/makers.hpp"
#include "services/openai/content.hpp"
#include "services/openai/parameters.hpp"
#include "services/openai/plain_prompt.hpp"
#include "services/openai/refusal.hpp"
#include "services/remote.hpp"

namespace pdftx::services {
namespace openai {
namespace {

using namespace std::chrono_literals;
using net::Action;

constexpr Remote::Defaults defaults{
    .endpoint = "https://api.openai.com/v1", .path = "/chat/completions", .timeout = 10min};

/// With the instructions and the reply, this fits a context of 4,096 tokens. Bytes follow tokens better than
/// characters do: it is 3,000 characters of English, 1,500 of Russian or 1,000 of Chinese.
constexpr Limits small_limits{.segments = 40, .characters = 3000, .segment_characters = 3000, .counts_bytes = true};

/// With a prompt and the reply, this fits a local model's slot.
constexpr Limits plain_limits{.segments = 1, .characters = 1500, .segment_characters = 1500, .counts_bytes = true};

/// One reply in prose may be a slip, and plain prompts take a request for each paragraph.
constexpr int plain_answers_to_convince = 2;

/// Servers limit the properties of a schema.
constexpr std::size_t most_segments = 100;

/// In tokens: the least that any Ollama has by default.
constexpr std::size_t smallest_usual_context = 2048;

Reply verdict_only(Action action, std::string reason) {
    return {.verdict = {.action = action, .reason = std::move(reason)}};
}

Reply try_once_more(std::string reason) {
    return {.verdict = {.action = Action::retry, .reason = std::move(reason), .fail_after = 1}};
}

/// Whether Ollama's count of a prompt is what is left of a cut one: this size, and a few tokens that it keeps.
bool is_cut_to(std::size_t size, std::size_t tokens) {
    constexpr std::size_t most_kept = 8;
    return tokens >= size && tokens <= size + most_kept;
}

Reply read_translations(const std::string& content, const Batch& batch, PromptStyle style) {
    const std::optional<std::vector<std::string>> answers = style == PromptStyle::json
                                                                ? read_answers(content, batch.segments.size())
                                                                : std::vector{std::string(read_plain_answer(content))};
    if (!answers) {
        return try_once_more(is_refusal(content, "") ? "the model refused: " + content
                                                     : "the model's reply is not JSON with the ids that were sent");
    }
    Reply reply;
    for (std::size_t index = 0; index < answers->size(); ++index) {
        const std::string& answer = (*answers)[index];
        const text::Segment& source = batch.segments[index];
        const bool is_refused = is_refusal(answer, source.plain_text());
        if (is_refused && answers->size() == 1) {
            return try_once_more("the model refused: " + answer);
        }
        // Among others, a paragraph without a translation is asked for again alone.
        reply.translations.push_back(is_refused ? std::nullopt : read_paragraph(answer, source));
    }
    return reply;
}

class OpenAi final : public Service {
public:
    OpenAi(const Settings& settings, const std::optional<std::filesystem::path>& socket)
        : remote_(settings, defaults, socket.value_or("")),
          dialect_(dialect_of(remote_.endpoint().name(), settings.model)),
          parameters_(dialect_, settings.model) {
        if (socket) {
            parameters_.use_plain_prompts();
            parameters_.use_grammar();
        }
    }

    [[nodiscard]] std::optional<std::string> objection(const std::optional<text::Language>& from,
                                                       const text::Language& to) const override {
        const auto lacks = [&](const text::Language& language) {
            return !dialect_.languages.empty() && !contains(dialect_.languages, ' ' + language.base() + ' ');
        };
        if (lacks(to)) {
            return cannot_translate(remote_.settings().model, to, /*is_source=*/false);
        }
        if (from && lacks(*from)) {
            return cannot_translate(remote_.settings().model, *from, /*is_source=*/true);
        }
        return std::nullopt;
    }

    [[nodiscard]] Identity identity() const override {
        Identity identity = remote_.identity();
        identity.model = remote_.settings().model;
        identity.prompt = remote_.settings().prompt;
        return identity;
    }

    [[nodiscard]] Limits limits() const override {
        if (parameters().style() != PromptStyle::json) {
            return plain_limits;
        }
        const std::optional<std::size_t> chosen = remote_.settings().batch_characters;
        if (!chosen) {
            return small_limits;
        }
        const std::size_t in_proportion = *chosen * small_limits.segments / small_limits.characters;
        return {std::clamp(in_proportion, small_limits.segments, most_segments), *chosen, *chosen};
    }

    [[nodiscard]] bool reads_context() const override { return true; }
    [[nodiscard]] bool takes_terms() const override { return true; }

    [[nodiscard]] std::size_t price(const text::Segment& segment) const override {
        return count_characters(write_paragraph(segment));
    }

    /// A refusal that only taught us the right parameters is followed by another request at once, so it costs no retry.
    /// A reply that was billed ends the attempt, so that the budget sees it.
    Reply send(const Batch& batch, const std::stop_token& stop) override {
        for (net::Contact contact = net::Contact::none;; contact = net::Contact::answered) {
            const Parameters sent = parameters();
            const bool is_plain = sent.style() != PromptStyle::json;
            if (is_plain && batch.segments.size() > 1) {
                return {.verdict = {.action = Action::split,
                                    .reason = "the model takes one paragraph at a time",
                                    .contact = contact}};
            }
            const Prompt prompt = is_plain ? write_plain_prompt(sent.style(), batch, remote_.settings().prompt)
                                           : write_prompt(batch, remote_.settings().prompt);
            const net::Response response = post(sent.request_body(prompt), stop);
            Parameters better = sent;
            Reply reply = interpret(response, batch, prompt, better, stop);
            const bool is_billed = may_be_billed(response, reply.verdict);
            if (better != sent) {
                remember(sent, better);
                if (!is_billed) {
                    continue;
                }
                reply.verdict.action = Action::retry;
                reply.verdict.fail_after =
                    better.style() == sent.style() ? reply.verdict.fail_after : plain_answers_to_convince;
            }
            for (const text::Segment& segment : batch.segments) {
                reply.characters += is_billed ? price(segment) : 0;
            }
            if (response.status / 100 == 4 && response.status != 401 && response.status != 429 &&
                ErrorBody::read(response.body).refuses_model()) {
                return {.verdict = refused_model(reply.verdict, stop)};
            }
            reply.verdict = remote_.explained(reply.verdict, response.status);
            return reply;
        }
    }

private:
    net::Verdict refused_model(net::Verdict verdict, const std::stop_token& stop) {
        const std::string names = read_model_names(
            remote_.send({.url = remote_.endpoint().url_of("/models"), .headers = headers(), .timeout = 10s}, stop)
                .body);
        verdict.action = Action::stop;
        verdict = remote_.explained(verdict, 0);
        verdict.reason += (names.empty() ? "" : "; the server offers " + remote_.shown(names)) +
                          "; with another --model, --keep-existing keeps the results that are paid for";
        return verdict;
    }

    net::Response post(std::string body, const std::stop_token& stop) {
        return remote_.send({remote_.endpoint().url_of(defaults.path), headers(), std::move(body)}, stop);
    }

    [[nodiscard]] std::vector<std::string> headers() const {
        std::vector<std::string> headers = {"Content-Type: application/json"};
        if (const std::string& key = remote_.settings().api_key; !key.empty()) {
            headers.push_back("Authorization: Bearer " + key);
        }
        return headers;
    }

    /// Changes `parameters` if others would do better.
    Reply interpret(const net::Response& response, const Batch& batch, const Prompt& prompt, Parameters& parameters,
                    const std::stop_token& stop) {
        const net::Verdict usual = net::classify(response);
        if (response.fault != net::Fault::none) {
            return {.verdict = usual};
        }
        if (usual.action != Action::accept) {
            const ErrorBody error_body = ErrorBody::read(response.body);
            net::Verdict verdict = judge(error_body, response.status, remote_.endpoint().name(), usual);
            if (const std::string words = bare_words(response); error_body.message.empty() && !words.empty()) {
                verdict.reason += ", " + words;
            }
            // llama.cpp gives a template's refusal as its own fault.
            if (response.status == 500 && error_body.refuses_system_role()) {
                parameters.use_plain_prompts();
            }
            if ((response.status == 400 || response.status == 422) && verdict.action != Action::stop_quota) {
                parameters.give_way(error_body, prompt);
            }
            return {.verdict = verdict};
        }
        const auto completion = Completion::read(response.body);
        if (!completion) {
            const std::string message = ErrorBody::read(response.body).message;
            return verdict_only(Action::retry, message.empty() ? "the reply is not a chat completion" : message);
        }
        if (completion->finish_reason == "length" && completion->has_reasoned) {
            parameters.make_room_for_reasoning();
        }
        Reply reply = read(*completion, batch, parameters.style(), stop);
        if (parameters.style() == PromptStyle::json && never_writes_json(*completion, reply)) {
            parameters.use_plain_prompts();
        }
        reply.verdict.allowance = usual.allowance;
        reply.input_tokens = completion->input_tokens;
        reply.output_tokens = completion->output_tokens;
        return reply;
    }

    bool never_writes_json(const Completion& completion, const Reply& reply) {
        if (reply.verdict.action == Action::accept) {
            has_written_json_ = true;
        }
        const std::string_view answer = read_plain_answer(completion.content);
        const bool is_prose = reply.verdict.fail_after && !answer.empty() && !contains(answer, "\":") &&
                              answer.front() != '[' && !is_refusal(answer, "");
        return !has_written_json_ && is_prose && ++plain_answers_ >= plain_answers_to_convince;
    }

    Reply read(const Completion& completion, const Batch& batch, PromptStyle style, const std::stop_token& stop) {
        const std::string& ending = completion.finish_reason;
        if (completion.is_from_ollama && has_filled_the_context(completion, stop)) {
            return verdict_only(Action::split,
                                "the text does not fit the model's context; raise OLLAMA_CONTEXT_LENGTH");
        }
        if (ending == "length") {
            return verdict_only(Action::split, "the model's reply was cut off");
        }
        if (ending == "content_filter") {
            return verdict_only(Action::fail, "the content filter refused the text");
        }
        if (!completion.refusal.empty()) {
            return verdict_only(Action::fail, "the model refused: " + completion.refusal);
        }
        if (ending == "insufficient_system_resource" || ending == "aborted" || ending == "abort" || ending == "error") {
            return verdict_only(Action::retry, "the server broke off its reply (" + ending + ")");
        }
        return read_translations(completion.content, batch, style);
    }

    /// Ollama cuts a prompt to its context, or to half of it, and answers as if all were well. It tells its context
    /// size only through its own API, and only while the model is loaded. Failing that, a round count is the sign.
    bool has_filled_the_context(const Completion& completion, const std::stop_token& stop) {
        if (context_size_ == 0) {
            const net::Response loaded = remote_.send(
                {.url = remote_.endpoint().url_of("/../api/ps"), .headers = headers(), .timeout = 10s}, stop);
            context_size_ = read_context_size(loaded.body, remote_.settings().model).value_or(0);
        }
        if (context_size_ > 0) {
            return completion.input_tokens + completion.output_tokens > context_size_ ||
                   is_cut_to(context_size_ / 2, completion.input_tokens);
        }
        return completion.input_tokens >= smallest_usual_context / 2 &&
               is_cut_to(std::bit_floor(completion.input_tokens), completion.input_tokens);
    }

    Parameters parameters() const {
        const std::scoped_lock lock(mutex_);
        return parameters_;
    }

    /// Requests in flight together all hear the same complaint, which must count once.
    void remember(const Parameters& sent, const Parameters& better) {
        const std::scoped_lock lock(mutex_);
        if (parameters_ == sent) {
            parameters_ = better;
        }
    }

    Remote remote_;
    Dialect dialect_;
    mutable std::mutex mutex_;
    Parameters parameters_;
    std::atomic<bool> has_written_json_ = false;
    std::atomic<int> plain_answers_ = 0;
    std::atomic<std::size_t> context_size_ = 0;
};

}  // namespace
}  // namespace openai

std::unique_ptr<Service> make_openai(const Settings& settings) {
    if (settings.model.empty()) {
        throw UsageError("the openai service needs --model: the name of a model that the server offers");
    }
    return std::make_unique<openai::OpenAi>(settings, std::nullopt);
}

std::unique_ptr<Service> make_local_chat(const Settings& settings, const std::filesystem::path& socket) {
    return std::make_unique<openai::OpenAi>(settings, socket);
}

}  // namespace pdftx::services
