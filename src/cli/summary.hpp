// What a run did, for people and as JSON. Scripts rely on the JSON: add fields, but never change one.
#pragma once

#include <chrono>
#include <filesystem>
#include <set>
#include <string>

#include "batch/task.hpp"
#include "translate/translator.hpp"

namespace pdftx::cli {

/// What one batch has asked of its service.
struct Figures {
    translate::Counts counts;
    net::TrafficStatus traffic;
};

struct Summary {
    std::size_t planned = 0;
    std::size_t translated = 0;
    std::size_t cached = 0;
    std::size_t skipped = 0;
    std::size_t failed = 0;
    std::size_t unfinished = 0;
    std::size_t pages = 0;  ///< In the results.
    translate::Counts counts;
    net::TrafficStatus traffic;
    std::chrono::duration<double> elapsed{};
    std::set<std::filesystem::path> output_dirs;
    std::set<std::filesystem::path> failed_lists;
    bool is_dry_run = false;

    void add(const batch::Outcome& outcome);
    /// Totals add up; the state of the gate is the later batch's.
    void add(const Figures& later);
    [[nodiscard]] std::size_t not_done() const { return failed + unfinished; }
};

/// Each gives whole lines.
std::string to_text(const Summary& summary);
std::string to_json(const Summary& summary);
std::string to_json(const batch::Task& task, const batch::Outcome& outcome, const std::filesystem::path& output_dir);

}  // namespace pdftx::cli
