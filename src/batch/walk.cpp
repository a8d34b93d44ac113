#include "batch/walk.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_set>

#include "base/error.hpp"
#include "batch/paths.hpp"
#include "batch/result_log.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code unknown;
    return fs::is_directory(path, unknown);
}

fs::path real_path(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(path, error);
    return error ? path : real;
}

/// macOS leaves a "._NAME" of metadata beside each file on foreign file systems.
bool is_mac_metadata(const fs::path& path) {
    return path.filename().native().starts_with("._");
}

class Walk {
public:
    Walk(const fs::path& output_folder, const fs::path& cache_folder)
        : output_(real_path(absolute_path(output_folder))), cache_(real_path(absolute_path(cache_folder))) {
        note_results_in(output_);
    }

    void add(const fs::path& path, const fs::path& place) {
        if (is_folder(path)) {
            add_tree({path, place});
        } else {
            add_file({path, place}, real_path(path));
        }
    }

    std::vector<Source> take_sources() { return std::move(sources_); }

private:
    /// Links to folders wait until the real folders are done, so that a file is mirrored under its real name.
    void add_tree(const Source& root) {
        const fs::path real_root = real_path(root.path);
        add_folder(root, real_root);
        for (; !links_.empty(); links_.pop_front()) {
            const fs::path target = real_path(links_.front().path);
            const bool leads_back_up = is_within(real_root, target);
            if (!leads_back_up && !is_ours(target)) {
                add_folder(links_.front(), target);
            }
        }
    }

    void add_folder(const Source& folder, const fs::path& real) {
        if (!seen_folders_.insert(real).second) {
            return;
        }
        note_results_in(real);
        for (const fs::directory_entry& entry : list(folder)) {
            const fs::path name = entry.path().filename();
            const Source child{entry.path(), folder.place / name};
            std::error_code unknown;
            if (!entry.is_directory(unknown)) {
                if (has_pdf_extension(name)) {
                    add_file(child, real / name);
                }
            } else if (entry.is_symlink(unknown)) {
                links_.push_back(child);
            } else if (!is_ours(real / name)) {
                add_folder(child, real / name);
            }
        }
    }

    void add_file(const Source& file, const fs::path& real) {
        if (!is_mac_metadata(file.path) && !results_.contains(real) && seen_files_.insert(file.path).second) {
            sources_.push_back(file);
        }
    }

    std::set<fs::directory_entry> list(const Source& folder) {
        try {
            return {fs::directory_iterator(folder.path), fs::directory_iterator()};
        } catch (const fs::filesystem_error& error) {
            sources_.push_back({folder.path, folder.place, "the folder cannot be read: " + error.code().message()});
            return {};
        }
    }

    /// Results may lie among the sources, or in the output folder of another job. Its result log names them.
    void note_results_in(const fs::path& folder) {
        for (const fs::path& place : ResultLog(folder).places()) {
            results_.insert(folder / place);
        }
    }

    [[nodiscard]] bool is_ours(const fs::path& real) const { return real == output_ || real == cache_; }

    fs::path output_;
    fs::path cache_;
    std::unordered_set<std::string> results_;
    std::unordered_set<std::string> seen_folders_;
    std::unordered_set<std::string> seen_files_;
    std::deque<Source> links_;
    std::vector<Source> sources_;
};

std::vector<fs::path> existing_paths(const std::vector<fs::path>& named) {
    std::vector<fs::path> paths;
    for (const fs::path& path : named) {
        std::error_code unknown;
        if (fs::symlink_status(path, unknown).type() == fs::file_type::not_found) {
            throw UsageError("there is no file or folder called '" + path.string() + "'");
        }
        paths.push_back(absolute_path(path));
    }
    return paths;
}

bool holds_several_folders(const std::vector<fs::path>& paths) {
    const auto first = std::ranges::find_if(paths, is_folder);
    return std::any_of(first, paths.end(), [&](const fs::path& path) { return path != *first && is_folder(path); });
}

}  // namespace

std::vector<Source> find_sources(const Inputs& inputs, const fs::path& output_folder, const fs::path& cache_folder) {
    Walk walk(output_folder, cache_folder);

    const std::vector<fs::path> named = existing_paths(inputs.named);
    const bool several_folders = holds_several_folders(named);
    for (const fs::path& path : named) {
        walk.add(path, is_folder(path) && !several_folders ? fs::path() : path.filename());
    }

    const fs::path working_folder = fs::current_path();
    for (const fs::path& entry : inputs.listed) {
        const fs::path path = absolute_path(entry);
        const fs::path base = is_within(path, working_folder) ? working_folder : path.root_path();
        walk.add(path, path.lexically_relative(base));
    }
    for (const Source& source : inputs.placed) {
        walk.add(source.path, source.place);
    }
    return walk.take_sources();
}

}  // namespace pdftx::batch
