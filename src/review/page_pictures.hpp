// Pictures of the pages that a person should look at. Drawing opens PDFs, so the command leaves it to a worker.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace pdftx::review {

struct PageToShow {
    std::filesystem::path source;
    std::filesystem::path result;
    int page = 0;  ///< From 1; 0 for the document as a whole.
    int result_page = 0;
};

/// Hears a JSON object for each page in turn: {"locked": true}, or whatever pictures there was room and time for.
using ShowPage = std::function<void(const std::string&)>;

/// Stops when the report's time is up.
void draw_pages(std::span<const PageToShow> pages, const ShowPage& show);

/// Behaves as `draw_pages`, in this process or in another.
using Painter = std::function<void(std::span<const PageToShow>, const ShowPage&)>;

}  // namespace pdftx::review
