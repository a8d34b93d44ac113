// A run as one self-contained page. All that it says is JSON inside the page, which its script shows as text.
#pragma once

#include <set>

#include "batch/task.hpp"
#include "review/page_pictures.hpp"

namespace pdftx::review {

class Report {
public:
    void add(const batch::Task& task, const FileResult& file);

    /// Results in the output folder that no source of this run would make.
    void add_orphans(std::vector<std::filesystem::path> results);

    [[nodiscard]] std::string page(const Summary& summary, const Painter& painter) const;

private:
    struct File : FileResult {
        std::string name;
        rewrite::PageRanges translated_pages;
        bool is_excerpt = false;

        /// Findings count pages as the source does.
        [[nodiscard]] PageToShow to_show(int page) const;
    };

    struct Page {
        const File* file = nullptr;
        int number = 0;
        int weight = 0;
        std::vector<const Finding*> findings;
    };

    /// Worst first.
    [[nodiscard]] std::vector<Page> pages_to_check() const;

    std::vector<File> files_;
    std::vector<std::filesystem::path> orphans_;
};

}  // namespace pdftx::review
