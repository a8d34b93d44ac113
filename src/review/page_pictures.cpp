#include "review/page_pictures.hpp"

#include <chrono>

#include "base/base64.hpp"
#include "base/json_line.hpp"
#include "pdf/preview.hpp"

namespace pdftx::review {
namespace {

using namespace std::chrono_literals;

// A report must go through mail, and must not lengthen the night.
constexpr std::size_t most_picture_bytes = 14'000'000;
constexpr auto time_for_pictures = 4s;
constexpr auto time_for_all = 6s;

}  // namespace

void draw_pages(std::span<const PageToShow> pages, const ShowPage& show) {
    const pdf::Library library;
    const auto start = std::chrono::steady_clock::now();
    std::size_t bytes = 0;
    for (const PageToShow& page : pages) {
        const auto elapsed = std::chrono::steady_clock::now() - start;
        if (elapsed > time_for_all) {
            return;
        }
        const pdf::Preview source(page.source);
        Json shown = {{"locked", !source.is_open()}};
        if (source.is_open() && page.page > 0 && bytes < most_picture_bytes && elapsed < time_for_pictures) {
            const auto before = source.picture_of(page.page - 1);
            const auto after = pdf::Preview(page.result).picture_of(page.result_page - 1);
            if (before && after) {
                const Matrix& m = before->from_page;
                shown["to_picture"] = {m.a, m.b, m.c, m.d, m.e, m.f};
                shown["source_picture"] = to_base64(before->jpeg);
                shown["result_picture"] = to_base64(after->jpeg);
            }
        }
        const std::string line = as_line(shown);
        bytes += line.size();
        show(line);
    }
}

}  // namespace pdftx::review
