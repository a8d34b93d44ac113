// A PDF in memory: read its pages, edit them, save a copy. The source file is never written.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "pdf/edition.hpp"
#include "pdf/labels.hpp"
#include "pdf/page.hpp"
#include "pdf/page_edit.hpp"
#include "pdf/raster.hpp"

namespace pdftx::pdf {

/// Keeps the PDF libraries ready between documents. Make one for the process, before any thread uses it.
class Library {
public:
    struct State;
    Library();
    ~Library();

    [[nodiscard]] State& state() const { return *state_; }

private:
    std::unique_ptr<State> state_;
};

/// Each from 0 to 1.
struct Tint {
    double red = 0;
    double green = 0;
    double blue = 0;
    double opacity = 1;
};

enum class Pairing { side_by_side, alternate };

struct Arrangement {
    Pairing pairing = Pairing::side_by_side;  ///< Of the originals that were kept, if any.
    std::span<const int> excerpt;             ///< The only pages to show, if any.
};

/// Use it from one thread at a time. Every member throws FileError when the file is at fault.
class Document {
public:
    Document(const Library& library, const std::filesystem::path& path, std::span<const std::string> passwords = {});
    ~Document();

    [[nodiscard]] int page_count() const;

    /// Whether it took a password to open. What is saved takes the same.
    [[nodiscard]] bool is_locked() const;

    /// Hands over the pages one by one, so that memory does not grow with their number.
    void read_pages(std::span<const int> indices, const std::function<void(const Page&)>& use);

    /// Turned clockwise by `rotation` degrees, in place of the page's own.
    Raster render(int index, double dpi, int rotation);

    Labels& labels();

    /// A font can be drawn with at once, and embedded when its glyphs are all known.
    FontId add_font();
    void embed_font(FontId font, const FontProgram& program);

    /// For marking pages up. Every viewer has this font, whose codes are ASCII.
    FontId add_helvetica();
    InkId add_ink(const Tint& tint);

    /// At most once a page, after it was read.
    void edit_page(int index, const PageEdit& edit);

    /// Before any edit: remembers how these pages look.
    void keep_originals(std::span<const int> indices);

    /// Whether an edit can give the source's text tags, which it lacks.
    [[nodiscard]] bool lacks_tags() const;

    /// After the last edit: puts the pages together, writes their tags and the metadata, and removes the claims that
    /// edits have made untrue.
    Withdrawn finish(Edition edition, const Arrangement& arrangement = {});

    /// In place of `finish`, for a copy that is only looked at.
    void drop_tags();

    /// Throws std::system_error when `path` cannot be written.
    void save(const std::filesystem::path& path);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pdftx::pdf
