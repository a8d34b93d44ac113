#include "cli/metrics.hpp"

#include <fmt/core.h>

namespace pdftx::cli {
namespace {

using Seconds = std::chrono::duration<double>;

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
    return fmt::format("# HELP pdftx_{0} {1}\n# TYPE pdftx_{0} {2}\n", name, help, type);
}

std::string sample(std::string_view name, auto value) {
    return fmt::format("pdftx_{} {}\n", name, value);
}

std::string counter(std::string_view name, std::string_view help, auto value) {
    return heading(name, "counter", help) + sample(name, value);
}

std::string gauge(std::string_view name, std::string_view help, auto value) {
    return heading(name, "gauge", help) + sample(name, value);
}

std::string of_files(const job::Totals& summary) {
    return gauge("files_planned", "Files that the run has to do.", summary.planned) +
           heading("files_total", "counter", "Files that have ended.") +
           sample(R"(files_total{status="translated"})", summary.translated) +
           sample(R"(files_total{status="cached"})", summary.cached) +
           sample(R"(files_total{status="skipped"})", summary.skipped) +
           sample(R"(files_total{status="failed"})", summary.failed) +
           sample(R"(files_total{status="unfinished"})", summary.unfinished) +
           counter("pages_total", "Pages in the results.", summary.pages) +
           counter("pages_to_check_total", "Pages that a person should look at.", summary.to_check);
}

std::string of_costs(const Counts& counts) {
    return counter("requests_total", "Requests that reached the service.", counts.requests) +
           counter("retries_total", "Attempts after a request's first.", counts.retries) +
           counter("characters_total", "Characters that may have been billed.", counts.characters) +
           counter("input_tokens_total", "Tokens that a language model read.", counts.input_tokens) +
           counter("output_tokens_total", "Tokens that a language model wrote.", counts.output_tokens) +
           counter("cache_hits_total", "Paragraphs found in a cache.", counts.cache_hits) +
           counter("cache_misses_total", "Paragraphs queued for the service.", counts.cache_misses) +
           counter("characters_saved_total", "Characters in the cache hits.", counts.characters_saved);
}

std::string of_traffic(const net::TrafficStatus& traffic) {
    const net::GateStatus& gate = traffic.gate;
    return counter("refusals_total", "Requests that were throttled.", traffic.throttled) +
           heading("permits", "gauge", "Permits to have a request in flight.") +
           sample(R"(permits{state="in_use"})", gate.in_use) + sample(R"(permits{state="free"})", gate.free) +
           sample(R"(permits{state="withheld"})", gate.withheld) +
           gauge("queue_length", "Requests waiting for a permit.", gate.waiting) +
           counter("wait_seconds_total", "Time spent waiting for permits.", Seconds(gate.total_wait).count()) +
           gauge("outage_seconds", "How long the service has been down.",
                 Seconds(traffic.outage.value_or(net::Duration())).count()) +
           heading("request_seconds", "summary", "Latency of accepted requests.") +
           sample("request_seconds_sum", Seconds(traffic.total_latency).count()) +
           sample("request_seconds_count", traffic.accepted);
}

}  // namespace

std::string to_metrics(const job::Totals& summary, bool is_running, std::chrono::system_clock::time_point now) {
    return gauge("running", "1 until the run ends.", is_running ? 1 : 0) +
           gauge("updated_timestamp_seconds", "When this was written.", std::chrono::system_clock::to_time_t(now)) +
           gauge("run_seconds", "Wall time so far.", summary.elapsed.count()) + of_files(summary) +
           of_costs(summary.counts) + of_traffic(summary.traffic);
}

}  // namespace pdftx::cli
