#include "supervise/supervisor.hpp"

#include "base/error.hpp"
#include "base/log.hpp"
#include "supervise/worker.hpp"

namespace pdftx::supervise {
namespace {

/// After this many crashes that no file's CPU work explains, the fault is not in a file, and a restart will not help.
constexpr int most_unexplained_crashes = 3;

std::optional<Incident> hear_output(const Assignment& assignment, const std::function<void(const std::string&)>& hear) {
    return follow_worker(assignment, nullptr, [&](const Report& report) {
        if (const auto* output = std::get_if<Output>(&report)) {
            hear(output->text);
        } else if (const auto* message = std::get_if<Message>(&report)) {
            log_message(*message);
        }
    });
}

}  // namespace

struct Supervisor::Batch {
    const job::Work& work;
    job::Allowance& allowance;
    const job::WorkListener& listener;
    std::vector<bool> have_ended = std::vector<bool>(work.tasks.size());
    std::vector<std::size_t> suspects;
    std::optional<job::Figures> figures;  ///< Of the workers that have ended, if any began.
    int unexplained_crashes = 0;

    void end(std::size_t task, const batch::Outcome& outcome) {
        have_ended[task] = true;
        listener.on_file(task, outcome);
    }
};

void Supervisor::operator()(const job::Work& work, job::Allowance& allowance, const job::WorkListener& listener) {
    Batch batch{work, allowance, listener};
    for (bool is_done = false; !is_done && !(batch.figures && interruption_.signal() != 0);) {
        const bool is_alone = !batch.suspects.empty();
        std::vector<std::size_t> tasks;
        if (is_alone) {
            tasks = {batch.suspects.back()};
            batch.suspects.pop_back();
        }
        for (std::size_t task = 0; !is_alone && task < work.tasks.size(); ++task) {
            if (!batch.have_ended[task]) {
                tasks.push_back(task);
            }
        }
        const std::optional<Incident> incident = run_worker(batch, tasks);
        if (incident && incident->ends_the_run) {
            for (const Suspect& suspect : incident->suspects) {
                log_warning("{}: cut short, because the run had to end", work.tasks[suspect.task].source.path.native());
            }
            return;
        }
        if (incident) {
            judge(batch, *incident, is_alone);
        }
        is_done = !is_alone && !incident;
    }
}

/// The worker numbers only the tasks that it is given.
std::optional<Incident> Supervisor::run_worker(Batch& batch, const std::vector<std::size_t>& tasks) {
    Assignment assignment{batch.work, batch.allowance, culprits_};
    assignment.work.tasks.clear();
    for (const std::size_t task : tasks) {
        assignment.work.tasks.push_back(batch.work.tasks[task]);
    }
    const job::Figures earlier = batch.figures.value_or(job::Figures());
    const std::set<std::string> said_earlier = said_;
    translate::Budget::Account account;
    std::optional<Incident> incident = follow_worker(assignment, &interruption_, [&](const Report& report) {
        if (const auto* figures = std::get_if<job::Figures>(&report)) {
            batch.listener.on_figures(batch.figures.emplace(earlier + *figures));
        } else if (const auto* spending = std::get_if<translate::Budget::Account>(&report)) {
            account = *spending;
            batch.allowance.characters_spent = assignment.allowance.characters_spent + account.characters;
            batch.allowance.cost_spent = assignment.allowance.cost_spent + account.cost;
        } else if (const auto* upload = std::get_if<Upload>(&report)) {
            batch.allowance.uploads.erase(upload->key);
            if (upload->may_be_billed) {
                batch.allowance.uploads.insert(upload->key);
            }
        } else if (const auto* message = std::get_if<Message>(&report)) {
            log_message({said_earlier.contains(message->text) ? Message::Level::debug : message->level, message->text});
            if (message->level >= Message::Level::info) {
                said_.insert(message->text);
            }
        } else if (const auto* ended = std::get_if<FileEnded>(&report)) {
            batch.end(tasks.at(ended->task), ended->outcome);
        }
    });
    if (incident && batch.figures) {
        // The requests that were in flight may have been billed.
        Counts& counts = batch.figures->counts;
        counts.requests = earlier.counts.requests + account.requests;
        counts.characters = std::max(counts.characters, earlier.counts.characters + account.characters);
        batch.listener.on_figures(*batch.figures);
        for (Suspect& suspect : incident->suspects) {
            suspect.task = tasks.at(suspect.task);
        }
    }
    return incident;
}

void Supervisor::judge(Batch& batch, const Incident& incident, bool was_alone) {
    const std::string& reason = incident.record.reason;
    const bool is_unexplained = incident.suspects.empty() || (was_alone && !incident.was_in_cpu_work);
    if (is_unexplained && ++batch.unexplained_crashes >= most_unexplained_crashes) {
        throw RunError(fmt::format("{}; that is {} times with no file to blame, so the run ends", reason,
                                   batch.unexplained_crashes));
    }
    if (incident.suspects.empty()) {
        log_warning("{}; resuming", reason);
    } else if (was_alone || incident.is_proven) {
        blame(batch, incident.suspects.front(), incident);
    } else {
        log_warning("{}; resuming, first with each file that may be the cause on its own", reason);
        for (const Suspect& suspect : incident.suspects) {
            // It may have finished in the instant before its worker was killed.
            if (!batch.have_ended[suspect.task]) {
                log_debug("{}: will be tried alone", batch.work.tasks[suspect.task].source.path.native());
                batch.suspects.push_back(suspect.task);
            }
        }
    }
}

void Supervisor::blame(Batch& batch, const Suspect& suspect, const Incident& incident) {
    if (batch.have_ended[suspect.task]) {
        return;
    }
    const cache::CrashRecord& record = culprits_[suspect.sha256] = incident.against_a_file();
    batch.end(suspect.task, {Status::failed, record.reason});
    const config::Settings settings = config::to_settings(batch.work.choices);
    if (incident.was_in_cpu_work && !incident.is_from_outside && !settings.dry_run) {
        cache::Database database(settings.cache_dir);
        crash_records_in(database).remember(suspect.sha256, record);
    }
}

void inspect(const std::filesystem::path& source, const job::Work& work,
             const std::function<void(const std::string&)>& print) {
    if (const auto incident = hear_output({.work = work, .inspected = source}, print)) {
        throw FileError(incident->against_a_file().reason);
    }
}

void draw_pages(const config::Choices& choices, std::span<const review::PageToShow> pages,
                const review::ShowPage& show) {
    const auto tell = [&](const std::string& shown) {
        show(shown);
        pages = pages.subspan(1);
    };
    config::Choices limits = choices;
    limits["max-file-time"] = {"8s"};
    // A page that cannot be drawn is listed as a locked one is, since nothing is known of it.
    for (int tries = 0;
         tries < most_unexplained_crashes && !pages.empty() &&
         hear_output({.work = {limits}, .pages_to_show = {pages.begin(), pages.end()}}, tell) && !pages.empty();
         ++tries) {
        log_warning("{}: a page could not be drawn for the report", pages.front().source.native());
        tell(R"({"locked": true})");
    }
}

}  // namespace pdftx::supervise
