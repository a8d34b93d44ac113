// The long-lived parts of a batch, wired together and run in this process.
#pragma once

#include <set>

#include "batch/batch.hpp"
#include "config/choices.hpp"

namespace pdftx::job {

/// Plain values, so that another process can be handed them. A file that the settings name may be a pipe, which can be
/// read only once, so its contents are here.
struct Work {
    config::Choices choices;
    std::vector<std::string> passwords;
    text::TermsByLanguage terms;
    memory::EntriesByLanguage memory;
    batch::Purpose purpose = batch::Purpose::results;
    std::vector<std::string> texts;
    std::vector<batch::Task> tasks;
};

/// The limits of a whole run, and what its batches and workers have used of them.
struct Allowance {
    std::optional<std::uint64_t> max_characters;
    std::optional<std::chrono::steady_clock::time_point> deadline;
    std::uint64_t characters_spent = 0;
    std::set<std::string> uploads;  ///< Keys of the documents that may have been billed.
    std::optional<double> max_cost;
    double cost_spent = 0;
};

/// Its time starts now.
Allowance allowance_for(const config::Settings& settings);

/// Nothing without a price.
std::optional<double> cost_of(const Counts& counts, const std::optional<translate::Price>& price, bool is_dry_run);

/// What some work has asked of its service.
struct Figures {
    Counts counts;
    net::TrafficStatus traffic;
    std::size_t memory_used = 0;
};

/// Totals add up; the state of the gate is the later one's.
Figures operator+(const Figures& earlier, Figures later);

/// The first two are called from one thread at a time. The others serve a supervisor, and may be left out.
struct WorkListener {
    std::function<void(const Figures&)> on_figures;  ///< Once the caches are open, and then several times a second.
    std::function<void(std::size_t task, const batch::Outcome&)> on_file;
    std::function<void(const translate::Budget::Account&)> on_spending = [](const auto&) {};
    std::function<void(const std::string& key, bool may_be_billed)> on_upload = [](const auto&, bool) {};
    std::function<std::unique_ptr<batch::FileMonitor>(cache::Database&)> make_monitor = [](auto&) { return nullptr; };
};

/// The output folder must be locked. Throws the error that ends the work early; a requested stop is none.
void do_work(const Work& work, Allowance& allowance, const WorkListener& listener, const std::stop_token& stop);

}  // namespace pdftx::job
