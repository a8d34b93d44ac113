#include "pdf/interpreter.hpp"

#include <utility>

#include <qpdf/QPDFPageObjectHelper.hh>

#include "pdf/annotations.hpp"
#include "pdf/limits.hpp"
#include "pdf/page_attributes.hpp"

namespace pdftx::pdf {
PageContent interpret(Object page, Tables& tables) {
    constexpr std::size_t usual_glyphs = 6000;
    PageContent content;
    for (const Object& annotation : items(entry(page, "/Annots"))) {
        content.page.annotations.push_back(read_annotation(annotation));
    }
    content.page.glyphs.reserve(usual_glyphs);
    Interpreter(content, tables, Interpreter::Depth::everything).run_page(page);
    return content;
}

void survey(const Object& page, Tables& tables) {
    PageContent content;
    Interpreter interpreter(content, tables, Interpreter::Depth::codes);
    interpreter.run_page(page);
    limits::content_size.check(tables.bytes_surveyed += interpreter.bytes_run());
    limits::file_glyphs.check(tables.glyphs_surveyed += interpreter.codes_shown());
}

void Interpreter::run_page(Object page) {
    QPDFPageObjectHelper helper(page);
    content_.page.box = state_.clip = visible_box(page);
    content_.page.rotation = quarter_turns(page) * 90;
    const Object resources = helper.getAttribute("/Resources", false);
    content_.streams.push_back({.data = std::make_shared<std::string>(page_data(page)), .resources = resources});
    run_stream({.owner = page, .resources = resources});
}

void Interpreter::run_stream(Frame frame) {
    const auto data = content_.streams[frame.stream].data;
    limits::stream_size.check(bytes_run_ += data->size());
    frame.saved_floor = saved_.size();
    frame.section_floor = sections_.size();
    Frame caller = std::exchange(frame_, std::move(frame));

    Lexer lexer(*data);
    std::size_t end = 0;
    for (Operation operation; lexer.next(operation); end = operation.end) {
        limits::operators.check(++operators_run_);
        execute(operation);
    }

    // Whatever follows the last operator goes too: an open string would swallow what we append.
    std::string closing = frame_.in_text ? "\nET\n" : "\n";
    for (; sections_.size() > frame_.section_floor; end_section()) {
        closing += "EMC\n";
    }
    for (; saved_.size() > frame_.saved_floor; saved_.pop_back()) {
        closing += "Q\n";
    }
    content_.streams[frame_.stream].repairs.push_back({{frame_.stream, end, data->size()}, closing});
    frame_ = std::move(caller);
}

void Interpreter::execute(const Operation& operation) {
    if (execute_text(operation) || (depth_ == Depth::everything && execute_path(operation))) {
        return;
    }
    const std::uint32_t name = op(operation.name);
    content_.streams[frame_.stream].may_be_misnested |=
        frame_.in_text && (name == op("q") || name == op("Q") || name == op("cm"));
    switch (name) {
        case op("q"):
            saved_.push_back(state_);
            limits::saved_states.check(saved_.size());
            break;
        case op("Q"):
            restore_state(operation);
            break;
        case op("cm"):
            state_.ctm = operation.operands.size() == 6 ? matrix_of(operation) * state_.ctm : state_.ctm;
            break;
        case op("w"):
            state_.line_width = operation.number(0);
            break;
        case op("gs"):
            if (!operation.operands.empty()) {
                state_.set_parameters(find_resource(frame_.resources, "/ExtGState", operation.operands.back()),
                                      tables_.fonts);
            }
            break;
            // clang-format off
        case op("g"): case op("rg"): case op("k"): case op("cs"): case op("sc"): case op("scn"):
        case op("G"): case op("RG"): case op("K"): case op("CS"): case op("SC"): case op("SCN"):
            // clang-format on
            if (depth_ == Depth::everything) {
                state_.set_colour(operation, frame_.resources);
            }
            break;
        case op("BMC"):
        case op("BDC"):
            begin_section(operation);
            break;
        case op("EMC"):
            if (sections_.size() == frame_.section_floor) {
                repair(operation);
            } else if (sections_.back().is_described) {
                end_section();
                add_anchor(operation.end);
            } else {
                end_section();
            }
            break;
        case op("Do"):
            draw_object(operation);
            break;
        default:
            break;
    }
}

void Interpreter::restore_state(const Operation& operation) {
    if (saved_.size() == frame_.saved_floor) {
        repair(operation);
        return;
    }
    const bool widens_clip = saved_.back().clip != state_.clip || !state_.clip_is_rectangle;
    state_ = std::move(saved_.back());
    saved_.pop_back();
    if (widens_clip) {
        add_anchor(operation.end);
    }
}

void Interpreter::draw_object(const Operation& operation) {
    if (operation.operands.empty()) {
        return;
    }
    const Token& name = operation.operands.back();
    for (std::uint32_t stream = frame_.stream;; stream = content_.streams[stream].call.stream) {
        content_.streams[stream].called.insert(name.decoded());
        if (!content_.streams[stream].inherits_resources) {
            break;
        }
    }
    Object object = find_resource(frame_.resources, "/XObject", name);
    if (!object.isStream() || hidden() || tables_.layers.is_hidden(entry(object, "/OC"))) {
        return;
    }
    const PieceId own = tables_.tags.piece_of(object, TagTree::Stretch::whole_object);
    if (own != unmarked) {
        content_.sections.push_back({.place = place_of(operation), .piece = own, .is_object = true});
        sections_.push_back({.block = tables_.tags.block_of(own), .piece = own});
    }
    if (name_of(entry(object, "/Subtype")) != "/Form") {
        Object is_mask = entry(object, "/ImageMask");
        paint_image(operation, is_mask.isBool() && is_mask.getBoolValue(), object);
    } else if (running_forms_.insert(object.getObjGen()).second) {
        run_form(object, operation);
        running_forms_.erase(object.getObjGen());
    }
    if (own != unmarked) {
        sections_.pop_back();
    }
}

void Interpreter::run_form(Object form, const Operation& call) {
    limits::form_depth.check(frame_.depth + 1);
    limits::form_uses.check(content_.streams.size());
    auto& data = form_data_[form.getObjGen()];
    if (!data) {
        data = std::make_shared<std::string>(data_of(form));
    }
    const bool inherits = !entry(form, "/Resources").isDictionary();
    const Object resources = inherits ? frame_.resources : entry(form, "/Resources");
    const auto stream = static_cast<std::uint32_t>(content_.streams.size());
    content_.streams.push_back({data, form, resources, inherits, place_of(call), call.operands.back().decoded()});
    content_.streams.back().piece = piece();

    GraphicsState outside = state_;
    state_.is_see_through |= state_.fill.opacity < 1;
    state_.in_see_through_form = state_.is_see_through;
    state_.ctm = matrix_of(entry(form, "/Matrix")) * state_.ctm;
    if (const Rect box = rect_of(entry(form, "/BBox")); !box.empty()) {
        state_.clip = state_.clip.clipped(state_.ctm.apply(box));
    }
    run_stream({.stream = stream, .owner = form, .resources = resources, .depth = frame_.depth + 1});
    state_ = std::move(outside);
    add_anchor(call.end);
}

void Interpreter::add_anchor(std::size_t offset) {
    // With no new text between them, only the first few are ever tried.
    const std::vector<Anchor>& anchors = content_.anchors;
    const bool has_enough = anchors.size() >= Anchor::most_tried &&
                            anchors[anchors.size() - Anchor::most_tried].glyphs_before == glyph_count();
    if (!has_enough && takes_new_text() && !frame_.in_text && glyph_count() > 0 &&
        anchors.size() < limits::glyphs.most) {
        content_.anchors.push_back({{frame_.stream, offset, offset}, state_.ctm, state_.clip, glyph_count()});
    }
}

void Interpreter::repair(const Operation& operation, std::string text) {
    limits::marks.check(++marks_);
    content_.streams[frame_.stream].repairs.push_back({place_of(operation), std::move(text)});
}

InkId Interpreter::fill_ink() {
    if (!state_.fill_ink) {
        state_.fill_ink = tables_.inks.find({.fill = state_.fill});
    }
    return *state_.fill_ink;
}

}  // namespace pdftx::pdf
