#include "supervise/messages.hpp"

#include <nlohmann/json.hpp>

using nlohmann::json;

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(json& to, const std::optional<Value>& value) { to = value ? json(*value) : json(); }
    static void from_json(const json& from, std::optional<Value>& value) {
        value = from.is_null() ? std::nullopt : std::optional(from.get<Value>());
    }
};

template <typename Count, typename Unit>
struct nlohmann::adl_serializer<std::chrono::duration<Count, Unit>> {
    static void to_json(json& to, std::chrono::duration<Count, Unit> time) { to = time.count(); }
    static void from_json(const json& from, std::chrono::duration<Count, Unit>& time) {
        time = std::chrono::duration<Count, Unit>(from.get<Count>());
    }
};

/// All processes of a machine share this clock.
template <>
struct nlohmann::adl_serializer<std::chrono::steady_clock::time_point> {
    using Time = std::chrono::steady_clock::time_point;
    static void to_json(json& to, Time time) { to = time.time_since_epoch(); }
    static void from_json(const json& from, Time& time) { time = Time(from.get<Time::duration>()); }
};

/// As an array, since there are many. The pages are left to the settings.
template <>
struct nlohmann::adl_serializer<pdftx::batch::Task> {
    static void to_json(json& to, const pdftx::batch::Task& task) {
        const auto& [source, edition, result, result_is_a_source] = task;
        to = {source.path,    source.place, source.problem,    edition.language.tag(),
              edition.layout, result,       result_is_a_source};
    }
};

/// As one text, since a memory can be large. No entry holds a NUL.
template <>
struct nlohmann::adl_serializer<std::vector<pdftx::memory::Entry>> {
    static void to_json(json& to, const std::vector<pdftx::memory::Entry>& entries) {
        std::string all;
        for (const auto& [source, target, where] : entries) {
            all.append(source).append(1, '\0').append(target).append(1, '\0').append(where).append(1, '\0');
        }
        to = std::move(all);
    }
    static void from_json(const json& from, std::vector<pdftx::memory::Entry>& entries) {
        std::string_view rest = from.get_ref<const std::string&>();
        const auto next = [&] {
            std::string field(rest.substr(0, rest.find('\0')));
            rest.remove_prefix(std::min(field.size() + 1, rest.size()));
            return field;
        };
        while (!rest.empty()) {
            entries.push_back({next(), next(), next()});
        }
    }
};

// Lists the fields of a type that travels.
#define FIELDS(Space, Type, ...)                          \
    namespace Space {                                     \
    NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Type, __VA_ARGS__) \
    }

// clang-format off
FIELDS(pdftx, Finding, kind, level, page, message, box, source, translation, written_source,
       written_translation, formulas)
FIELDS(pdftx, Message, level, text)
FIELDS(pdftx, Counts, requests, characters, retries, cache_hits, cache_misses, characters_saved, input_tokens,
       output_tokens)
FIELDS(pdftx::text, Term, source, target)
FIELDS(pdftx::cache, CrashRecord, cause, limit, reason)
FIELDS(pdftx::net, GateStatus, in_use, free, withheld, waiting, total_wait, pause_left, requests_per_second)
FIELDS(pdftx::net, TrafficStatus, gate, attempts, accepted, throttled, retries, total_latency, longest_latency, outage)
FIELDS(pdftx::translate, Budget::Account, requests, characters, cost)
FIELDS(pdftx::batch, ListedText, source, target, finding, formulas, page)
FIELDS(pdftx::review, PageToShow, source, result, page, result_page)
FIELDS(pdftx::batch, Outcome, status, reason, pages, has_result, findings, is_postponed, is_outdated, has_new_settings,
       replaces_result, cached_characters, spent, source_language, texts)
FIELDS(pdftx::config, Choice, value, origin, where)
FIELDS(pdftx::job, Allowance, max_characters, deadline, characters_spent, uploads, max_cost, cost_spent)
FIELDS(pdftx::job, Figures, counts, traffic, memory_used)
FIELDS(pdftx::supervise, Upload, key, may_be_billed)
FIELDS(pdftx::supervise, FileOpened, task, sha256, thread, earlier_cpu_time)
FIELDS(pdftx::supervise, Computing, task, is_computing)
FIELDS(pdftx::supervise, FileEnded, task, outcome)
FIELDS(pdftx::supervise, Output, text)
FIELDS(pdftx::supervise, Finished, error, reason, signal)
// clang-format on

namespace pdftx::supervise {
namespace {

std::string bytes_of(const json& value) {
    std::string bytes;
    json::to_cbor(value, bytes);
    return bytes;
}

template <std::size_t Kind = 0>
Report report_of(std::size_t kind, const json& value) {
    if constexpr (Kind + 1 < std::variant_size_v<Report>) {
        if (kind != Kind) {
            return report_of<Kind + 1>(kind, value);
        }
    }
    return value.get<std::variant_alternative_t<Kind, Report>>();
}

}  // namespace

std::string encode(const Assignment& assignment) {
    const auto& [work, allowance, culprits, inspected, pages_to_show] = assignment;
    return bytes_of(json::array({work.choices, work.passwords, work.terms, allowance, culprits, inspected, work.tasks,
                                 work.memory, work.purpose, work.texts, pages_to_show}));
}

Assignment decode_assignment(const std::string& bytes) {
    const json fields = json::from_cbor(bytes);
    Assignment assignment{{fields.at(0), fields.at(1), fields.at(2), fields.at(7), fields.at(8), fields.at(9)},
                          fields.at(3),
                          fields.at(4),
                          fields.at(5).get<std::string>(),
                          fields.at(10)};
    const config::Settings settings = config::to_settings(assignment.work.choices);
    for (const json& task : fields.at(6)) {
        const auto text = [&](std::size_t field) { return task.at(field).get<std::string>(); };
        const auto language = std::ranges::find(settings.to, text(3), &text::Language::tag);
        assignment.work.tasks.push_back({{text(0), text(1), text(2)},
                                         {*language, settings.pages, task.at(4), settings.is_excerpt},
                                         text(5),
                                         task.at(6)});
    }
    return assignment;
}

std::string encode(const Report& report) {
    return std::visit([&](const auto& value) { return bytes_of(json::array({report.index(), value})); }, report);
}

Report decode_report(const std::string& bytes) {
    const json fields = json::from_cbor(bytes);
    return report_of(fields.at(0), fields.at(1));
}

}  // namespace pdftx::supervise
