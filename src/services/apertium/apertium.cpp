// Apertium, the offline default: rule-based pairs installed on this machine.
#include <algorithm>

#include "base/cores.hpp"
#include "base/descriptor_limit.hpp"
#include "base/error.hpp"
#include "base/unicode.hpp"
#include "services/apertium/modes.hpp"
#include "services/apertium/pipeline.hpp"
#include "services/apertium/stream.hpp"
#include "services/makers.hpp"
#include "text/edit.hpp"

namespace pdftx::services {
namespace apertium {
namespace {

/// Small batches spread even a short document over the cores.
constexpr Limits batch_limits{.segments = 32, .characters = 4000, .segment_characters = 4000};

/// For one segment, which usually takes some ten milliseconds.
constexpr std::chrono::milliseconds default_timeout = std::chrono::seconds(30);

std::vector<std::filesystem::path> mode_folders(const Settings& settings) {
    if (settings.endpoint.empty()) {
        return {"/usr/local/share/apertium/modes", "/usr/share/apertium/modes"};
    }
    if (std::error_code error; !std::filesystem::is_directory(settings.endpoint, error)) {
        throw UsageError("for Apertium, --endpoint is a folder of mode files; for a server, name its --service");
    }
    return {settings.endpoint};
}

/// Each holds four descriptors. Those that no request is using may take an eighth of all.
std::size_t most_pipelines(const Settings& settings) {
    constexpr std::int64_t limit_for_each = 32;
    return std::min<std::int64_t>(usable_cores(),
                                  std::max<std::int64_t>(settings.slots, descriptor_limit() / limit_for_each));
}

class Apertium final : public Service {
public:
    [[nodiscard]] bool has_variant(const text::Language& /*to*/) const override { return false; }

    explicit Apertium(const Settings& settings)
        : endpoint_(settings.endpoint),
          timeout_(settings.timeout.value_or(default_timeout)),
          modes_(mode_folders(settings)),
          pipelines_(most_pipelines(settings)) {}

    [[nodiscard]] Identity identity() const override { return {.name = "apertium", .endpoint = endpoint_}; }
    [[nodiscard]] Limits limits() const override { return batch_limits; }
    [[nodiscard]] bool promises_markup() const override { return true; }

    [[nodiscard]] std::size_t price(const text::Segment& segment) const override {
        return count_characters(segment.plain_text());
    }

    [[nodiscard]] std::optional<std::string> objection(const std::optional<text::Language>& from,
                                                       const text::Language& to) const override {
        return modes_.find(from, to) ? std::nullopt : std::optional(advice_for_missing(from, to));
    }

    Reply send(const Batch& batch, const std::stop_token& stop) override {
        const auto mode = modes_.find(batch.languages.from, batch.languages.to);
        if (!mode) {
            return {.verdict = {.action = net::Action::fail_whole,
                                .reason = advice_for_missing(batch.languages.from, batch.languages.to),
                                .contact = net::Contact::none}};
        }
        const PipelinePool::Lease pipeline = pipelines_.lease(*mode, stop);
        Reply reply;
        for (const text::Segment& segment : batch.segments) {
            const auto answer = pipeline->translate(write_stream(segment), timeout_, stop);
            if (!answer) {
                return {.verdict = {
                            .action = net::Action::retry, .reason = "Apertium crashed or hung on it", .fail_after = 1}};
            }
            reply.characters += price(segment);
            reply.translations.push_back(read(*answer, segment));
        }
        return reply;
    }

private:
    /// A lone word with no counterpart, such as "It" in Spanish, is kept, as unknown words are.
    static std::optional<text::Segment> read(const std::string& answer, const text::Segment& source) {
        const auto translation = read_stream(answer, source);
        return translation && text::count_letters(*translation) == 0 ? source : translation;
    }

    std::string endpoint_;
    std::chrono::milliseconds timeout_;
    Modes modes_;
    PipelinePool pipelines_;
};

}  // namespace
}  // namespace apertium

std::unique_ptr<Service> make_apertium(const Settings& settings) {
    return std::make_unique<apertium::Apertium>(settings);
}

}  // namespace pdftx::services
