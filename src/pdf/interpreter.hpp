// Runs a page's content streams and forms to learn what is drawn where. It paints nothing.
#pragma once

#include <map>

#include "pdf/faint_pictures.hpp"
#include "pdf/graphics_state.hpp"
#include "pdf/layers.hpp"
#include "pdf/page_content.hpp"
#include "pdf/path.hpp"
#include "pdf/tag_tree.hpp"

namespace pdftx::pdf {

/// What the pages of a document share.
struct Tables {
    explicit Tables(QPDF& file) : fonts(file), tags(file.getRoot(), file.getAllPages()), layers(file.getRoot()) {}

    FontTable fonts;
    InkTable inks;
    TagTree tags;
    Layers layers;
    FaintPictures faint_pictures;
    std::uint64_t bytes_surveyed = 0;
    std::uint64_t glyphs_surveyed = 0;
};

/// Glyphs stand in their true places only once `tables.fonts` has learnt every code of the page.
PageContent interpret(Object page, Tables& tables);

/// Only shows the fonts which codes the page uses, and counts it against the file's limits.
void survey(const Object& page, Tables& tables);

class Interpreter {
public:
    enum class Depth { codes, everything };

    Interpreter(PageContent& content, Tables& tables, Depth depth)
        : content_(content), tables_(tables), depth_(depth) {}

    [[nodiscard]] std::size_t bytes_run() const { return bytes_run_; }
    [[nodiscard]] std::size_t codes_shown() const { return codes_shown_; }

    void run_page(Object page);

private:
    /// An open BMC or BDC.
    struct Section {
        bool hidden = false;
        std::uint32_t block = 0;
        PieceId piece = unmarked;
        bool is_described = false;  ///< New text within it would be read as that description.
        bool is_in_text = false;    ///< It stays, and so its text object must stay whole.
        std::optional<TaggedSection> tagged;
        std::u32string replacement;
    };

    /// The stream being run, and what it may not close because its caller opened it.
    struct Frame {
        std::uint32_t stream = 0;
        Object owner;
        Object resources;
        std::size_t saved_floor = 0;
        std::size_t section_floor = 0;
        int depth = 0;
        bool in_text = false;
        std::map<std::string_view, FontEntry*> fonts;
    };

    // interpreter.cpp
    void run_stream(Frame frame);
    void execute(const Operation& operation);
    void restore_state(const Operation& operation);
    void draw_object(const Operation& operation);
    void run_form(Object form, const Operation& call);
    void add_anchor(std::size_t offset);
    void repair(const Operation& operation, std::string text = {});

    // interpreter_sections.cpp
    void begin_section(const Operation& operation);
    void end_section();

    // interpreter_paths.cpp
    bool execute_path(const Operation& operation);
    [[nodiscard]] bool traces_last_glyph(const Rect& bounds) const;
    void paint_path(const Operation& operation, bool fills, bool strokes);
    void paint_image(const Operation& operation, bool is_mask, const Object& picture);
    void keep_shapes(std::span<Shape> shapes, const Colour& colour, InkId ink, const ShapeSource* source);

    // interpreter_text.cpp
    bool execute_text(const Operation& operation);
    void select_font(const Operation& operation);
    void move_line(double x, double y);
    void show(const Operation& operation);
    void note_codes(std::string_view bytes);
    void show_string(std::string_view bytes, InkId ink);
    void move_pen(double distance);
    InkId text_ink();

    InkId fill_ink();
    [[nodiscard]] Place place_of(const Operation& operation) const {
        return {frame_.stream, operation.begin, operation.end};
    }
    [[nodiscard]] bool hidden() const { return !sections_.empty() && sections_.back().hidden; }
    [[nodiscard]] PieceId piece() const { return sections_.empty() ? unmarked : sections_.back().piece; }
    [[nodiscard]] bool takes_new_text() const {
        return state_.clip_is_rectangle && state_.ctm.invertible() && !hidden() &&
               (sections_.empty() || !sections_.back().is_described);
    }
    [[nodiscard]] std::uint32_t glyph_count() const { return content_.page.glyphs.size(); }

    PageContent& content_;
    Tables& tables_;
    Depth depth_;
    Frame frame_;
    GraphicsState state_;
    std::vector<GraphicsState> saved_;
    std::vector<Section> sections_;
    std::map<QPDFObjGen, std::shared_ptr<const std::string>> form_data_;
    std::set<QPDFObjGen> running_forms_;
    std::size_t bytes_run_ = 0;
    std::size_t operators_run_ = 0;
    std::size_t codes_shown_ = 0;
    std::size_t marks_ = 0;

    Path path_;
    std::size_t path_begin_ = 0;
    bool clips_next_ = false;
    std::vector<Shape> new_shapes_;

    const FontEntry* last_font_ = nullptr;
    Code last_code_;
    std::size_t run_ = 0;  ///< Of different codes in `last_font_`.

    Matrix text_matrix_;
    Matrix line_matrix_;
};

}  // namespace pdftx::pdf
