#include "batch/walk.hpp"

#include <algorithm>
#include <deque>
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
bool is_mac_metadata(const std::string& name) {
    return name.starts_with("._");
}

class Walk {
public:
    Walk(const fs::path& output_folder, const fs::path& cache_folder, const Exclusions& exclusions)
        : output_(real_path(absolute_path(output_folder))),
          cache_(real_path(absolute_path(cache_folder))),
          exclusions_(exclusions) {}

    void add_named(const fs::path& path, const fs::path& place) {
        if (is_folder(path)) {
            top_ = place;
            add_tree({path, place});
        } else {
            add_listed(path, place);
        }
    }

    void add_listed(const fs::path& path, const fs::path& place) {
        top_.clear();
        const fs::path real = real_path(path);
        note_own_results(real);
        if (!is_folder(path)) {
            add_file({path, place}, path.filename(), real);
        } else if (!sets_aside({path, place}, true)) {
            add_tree({path, place});
        }
    }

    Found take_found() { return std::move(found_); }

private:
    struct Listed {
        std::string name;
        bool is_folder = false;
        bool is_link = false;
    };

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
        note_own_results(real);
        note_results_in(real);
        const std::string real_prefix = real / "";
        for (const Listed& entry : list(folder)) {
            if (!entry.is_folder && !has_pdf_extension(entry.name)) {
                continue;
            }
            Source child{folder.path / entry.name, folder.place / entry.name};
            if (!entry.is_folder) {
                add_file(std::move(child), entry.name, real_prefix + entry.name);
            } else if (is_ours(real / entry.name) || sets_aside(child, true)) {
                continue;
            } else if (entry.is_link) {
                links_.push_back(std::move(child));
            } else {
                add_folder(child, real / entry.name);
            }
        }
    }

    void add_file(Source file, const std::string& name, const std::string& real) {
        if (!is_mac_metadata(name) && !results_.contains(real) && !sets_aside(file, false) &&
            seen_files_.insert(file.path).second) {
            found_.sources.push_back(std::move(file));
        }
    }

    /// True if it is excluded.
    bool sets_aside(const Source& source, bool is_folder) {
        if (exclusions_.empty() || !exclusions_.cover(source.place.lexically_relative(top_), is_folder)) {
            return false;
        }
        found_.excluded.push_back(source);
        return true;
    }

    std::vector<Listed> list(const Source& folder) try {
        std::vector<Listed> entries;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.path)) {
            std::error_code unknown;
            const std::string& path = entry.path().native();
            entries.push_back(
                {path.substr(path.rfind('/') + 1), entry.is_directory(unknown), entry.is_symlink(unknown)});
        }
        std::ranges::sort(entries, {}, &Listed::name);
        return entries;
    } catch (const fs::filesystem_error& error) {
        found_.sources.push_back({folder.path, folder.place, "the folder cannot be read: " + error.code().message()});
        return {};
    }

    /// Most walks never enter the output folder, and need not read its log.
    void note_own_results(const fs::path& real) {
        if (!knows_own_results_ && is_within(real, output_)) {
            knows_own_results_ = true;
            note_results_in(output_);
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
    const Exclusions& exclusions_;
    fs::path top_;  ///< The place of the named folder that is being walked.
    bool knows_own_results_ = false;
    std::unordered_set<std::string> results_;
    std::unordered_set<std::string> seen_folders_;
    std::unordered_set<std::string> seen_files_;
    std::deque<Source> links_;
    Found found_;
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

Found find_sources(const Inputs& inputs, const fs::path& output_folder, const fs::path& cache_folder,
                   const Exclusions& exclusions) {
    Walk walk(output_folder, cache_folder, exclusions);

    const std::vector<fs::path> named = existing_paths(inputs.named);
    const bool several_folders = holds_several_folders(named);
    for (const fs::path& path : named) {
        walk.add_named(path, is_folder(path) && !several_folders ? fs::path() : path.filename());
    }

    const fs::path working_folder = fs::current_path();
    for (const fs::path& entry : inputs.listed) {
        const fs::path path = absolute_path(entry);
        const fs::path base = is_within(path, working_folder) ? working_folder : path.root_path();
        walk.add_listed(path, path.lexically_relative(base));
    }
    for (const Source& source : inputs.placed) {
        walk.add_listed(source.path, source.place);
    }
    return walk.take_found();
}

}  // namespace pdftx::batch
