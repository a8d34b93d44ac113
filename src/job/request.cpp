#include "job/request.hpp"

#include <iostream>

#include "base/error.hpp"
#include "batch/path_list.hpp"
#include "config/saved_options.hpp"

namespace pdftx::job {

namespace fs = std::filesystem;

Request request_for(std::vector<fs::path> named, const config::Choices& choices) {
    Request request{{.named = std::move(named)}, choices};
    if (const fs::path list = config::to_settings(choices).files_from; !list.empty()) {
        request.inputs.listed = list == "-" ? batch::read_path_list(std::cin) : batch::read_path_list(list);
    } else if (request.inputs.named.empty()) {
        throw UsageError("name the files or folders to translate, as in 'pdftx translate ./pdfs'");
    }
    return request;
}

std::vector<Request> requests_to_retry(std::span<const fs::path> lists, const config::Choices& flags,
                                       const config::Environment& environment) {
    std::vector<Request> requests;
    for (const fs::path& list : lists) {
        const bool names_a_shard = config::gather_choices(flags, environment).contains("shard");
        for (auto& [saved, inputs] : batch::read_failed_list(list)) {
            config::Choices choices = config::choices_for_retry(flags, saved, environment);
            if (!flags.contains("failed-list") && fs::is_regular_file(list)) {
                choices["failed-list"] = {list, config::Origin::earlier_run, "the list"};
            }
            requests.push_back({std::move(inputs), std::move(choices), std::move(saved), !names_a_shard});
        }
    }
    return requests;
}

}  // namespace pdftx::job
