#include "pdftx/job.hpp"

#include <mutex>

#include "base/log.hpp"
#include "config/options.hpp"
#include "job/run.hpp"

namespace pdftx {
namespace {

config::Choices choices_in(const JobOptions& options) {
    config::Choices choices;
    for (const auto& [name, value] : options.settings) {
        const config::Option* option = config::find_option(name);
        if (option == nullptr || option->is_flag_only()) {
            throw UsageError("there is no setting called '" + name + "'");
        }
        choices[std::string(option->name)] = {value, config::Origin::flag, name};
    }
    return choices;
}

config::Environment environment_for(const JobOptions& options) {
    config::Environment environment = config::current_environment();
    if (!options.uses_environment) {
        // What stays finds the cache. No config file lies below a device.
        std::erase_if(environment,
                      [](const auto& entry) { return entry.first != "HOME" && entry.first != "XDG_CACHE_HOME"; });
        environment["XDG_CONFIG_HOME"] = "/dev/null";
    }
    return environment;
}

}  // namespace

Summary Job::run(const JobListener& listener, const std::stop_token& stop) const {
    std::stop_source cancel;
    const std::stop_callback on_stop(stop, [&] { cancel.request_stop(); });
    std::mutex mutex;
    std::exception_ptr thrown;
    const auto guarded = [&](const auto& hear) {
        return [&](const auto& event) {
            const std::scoped_lock lock(mutex);
            try {
                if (hear && !thrown) {
                    hear(event);
                }
            } catch (...) {
                thrown = std::current_exception();
                cancel.request_stop();
            }
        };
    };
    const LogListener messages(guarded(listener.on_message));

    const config::Environment environment = environment_for(options_);
    const config::Choices given = choices_in(options_);
    const config::Choices choices = config::gather_choices(given, environment);
    std::vector<job::Request> requests = job::requests_to_retry(options_.lists_to_retry, given, environment);
    if (options_.lists_to_retry.empty() || !options_.inputs.empty()) {
        requests.push_back(job::request_for(options_.inputs, choices));
    }
    const job::Runner in_this_process = [&](const job::Work& work, job::Allowance& allowance,
                                            const job::WorkListener& hear) {
        job::do_work(work, allowance, hear, cancel.get_token());
    };
    Summary summary =
        job::Run(requests, config::to_settings(choices))
            .run(in_this_process, review::draw_pages, {guarded(listener.on_file), guarded(listener.on_progress)});
    if (const std::scoped_lock lock(mutex); thrown) {
        std::rethrow_exception(thrown);
    }
    if (stop.stop_requested() && summary.unfinished > 0) {
        summary.ending = Ending::cancelled;
    }
    return summary;
}

}  // namespace pdftx
