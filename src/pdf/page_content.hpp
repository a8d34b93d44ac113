// A page together with where in its streams each thing is drawn: what an edit needs to know.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pdf/objects.hpp"
#include "pdf/page.hpp"

namespace pdftx::pdf {

/// Bytes of one of the page's streams.
struct Place {
    std::uint32_t stream = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Replacement {
    Place place;
    std::string text;
};

/// The operators that draw a shape, and nothing else.
struct ShapeSource {
    Replacement eraser;
    std::size_t begin = 0;  ///< Of its path, which ends where the eraser's place does.
    Matrix ctm;
    std::optional<Object> picture;  ///< If it is an image that can be drawn anywhere.
    PieceId piece = unmarked;
};

/// The page's own content, or one use of a form: the same form can be edited differently at each use.
struct StreamUse {
    std::shared_ptr<const std::string> data;
    Object form = Object::newNull();
    Object resources = Object::newNull();
    bool inherits_resources = false;
    Place call;                         ///< The `Do` that runs this form.
    std::string name;                   ///< The name it is called by.
    std::multiset<std::string> called;  ///< The names of the XObjects that this stream draws.
    std::vector<Replacement> repairs;   ///< Changes that balance its q/Q, BT/ET and marked content.
    PieceId piece = unmarked;           ///< Of its call.
    bool may_be_misnested = false;      ///< It changes the graphics state in a text object, or has sections that stay.
};

/// An operator that shows text, with one entry for each code in its strings.
struct Show {
    Place place;
    std::uint32_t first_code = 0;
    std::uint32_t end_code = 0;
    std::uint32_t first_glyph = 0;
    std::uint32_t end_glyph = 0;

    // What it takes to end the text object here, draw something else, and go on.
    bool may_be_interrupted = false;
    Matrix ctm;
    Rect clip;
    Matrix line;
    double pen = 0;  ///< The TJ number that leads from the line's start to the first code.
};

struct ShownCode {
    static constexpr std::uint32_t no_glyph = ~0U;

    std::uint32_t glyph = no_glyph;
    std::uint8_t length = 1;
    double shift = 0;  ///< The TJ number that moves the pen as this code does.
};

/// The opening of marked content that an edit must write anew: a tag, an artifact, a language or a replacement text.
struct TaggedSection {
    Place place;
    PieceId piece = unmarked;
    bool has_id = false;
    bool is_object = false;    ///< It is the call of an XObject that is tagged as a whole.
    std::string descriptions;  ///< Its /ActualText, /Alt and /E, which must not outlive its glyphs.
    std::uint32_t first_glyph = 0;
    std::uint32_t end_glyph = 0;
};

/// A point between operators where new content may go.
struct Anchor {
    static constexpr std::size_t most_tried = 32;  ///< For one drawing.
    Place place;
    Matrix ctm;
    Rect clip;
    std::uint32_t glyphs_before = 0;
};

struct PageContent {
    Page page;
    std::vector<StreamUse> streams;  ///< The page's own comes first, and a form after its caller.
    std::vector<Show> shows;
    std::vector<ShownCode> codes;
    std::vector<ShapeSource> shape_sources;  ///< One for each shape.
    std::vector<TaggedSection> sections;
    std::vector<Anchor> anchors;
};

/// For each of the streams, whether the page draws it more than once.
std::vector<bool> find_repeated_forms(const PageContent& content);

}  // namespace pdftx::pdf
