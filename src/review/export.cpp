#include "review/export.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "base/unicode.hpp"
#include "text/edit.hpp"
#include "text/table.hpp"
#include "text/written_form.hpp"

namespace pdftx::review {
namespace {

using pugi::xml_node;

/// A running head has thousands, and a spreadsheet's cell is finite.
constexpr std::size_t most_places = 20;

/// XML cannot hold control characters or broken UTF-8, which a file's name may have.
std::string legible(std::string_view text) {
    std::u32string characters = to_utf32(text);
    std::ranges::replace_if(characters, [](char32_t c) { return c < U' ' || c == 0xFFFE || c == 0xFFFF; }, U' ');
    return to_utf8(characters);
}

xml_node add(xml_node parent, const char* name,
             std::initializer_list<std::pair<const char*, std::string>> attributes = {}, const std::string& text = {}) {
    xml_node node = parent.append_child(name);
    for (const auto& [key, value] : attributes) {
        node.append_attribute(key) = value.c_str();
    }
    if (!text.empty()) {
        node.text() = legible(text).c_str();
    }
    return node;
}

/// Each code holds its written form, so a tool that shows only text loses nothing either.
void add_text(xml_node parent, const std::string& written, const char* single_key, const char* pair_key) {
    std::map<int, int> uses;
    // An empty text first keeps the writer from indenting what is inside.
    parent.append_child(pugi::node_pcdata);
    for (const text::Piece& piece : text::from_written(written).pieces) {
        if (piece.placeholder != 0) {
            add(parent, "ph", {{single_key, std::to_string(piece.placeholder)}}, text::to_written({{piece}}));
            continue;
        }
        const std::string id = std::to_string(1000 * piece.style + ++uses[piece.style]);
        if (piece.style != 0) {
            add(parent, "bpt", {{pair_key, id}}, fmt::format("<b{}>", piece.style));
        }
        parent.append_child(pugi::node_pcdata).set_value(legible(text::to_written({{{piece.text}}})).c_str());
        if (piece.style != 0) {
            add(parent, "ept", {{pair_key, id}}, fmt::format("</b{}>", piece.style));
        }
    }
}

void add_notes(xml_node unit, std::initializer_list<std::string> notes) {
    for (const std::string& note : notes) {
        if (!note.empty()) {
            add(unit, "note", {}, note);
        }
    }
}

std::string text_of(pugi::xml_document& document) {
    xml_node declaration = document.prepend_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    std::ostringstream text;
    document.save(text, "  ");
    return std::move(text).str();
}

}  // namespace

Export::Export(const std::filesystem::path& file) {
    const std::string extension = ascii_lower(file.extension().native());
    write_ = extension == ".csv"                            ? &Export::as_csv
             : extension == ".tmx"                          ? &Export::as_tmx
             : extension == ".xliff" || extension == ".xlf" ? &Export::as_xliff
                                                            : nullptr;
    if (write_ == nullptr) {
        throw UsageError("--output must end in .csv, .xliff or .tmx, which chooses the format");
    }
}

void Export::add(const batch::Task& task, const batch::Outcome& outcome) {
    const std::string& to = task.edition.language.tag();
    for (const batch::ListedText& text : outcome.texts) {
        const auto [known, is_new] =
            by_wording_.try_emplace(to + ' ' + text::wording_of(text::from_written(text.source)), rows_.size());
        Row& row = is_new ? rows_.emplace_back(Row{text, outcome.source_language, to}) : rows_[known->second];
        if (row.text.target.empty()) {
            row.text = text;
        }
        const std::string place = task.source.place.native() + (text.page > 0 ? fmt::format(" p. {}", text.page) : "");
        if (row.places.empty() || row.places.back() != place) {
            row.places.insert(row.places.end(), ++row.count <= most_places ? 1 : 0, place);
        }
    }
}

std::string Export::contents() const {
    return (this->*write_)();
}

std::size_t Export::count_untranslated() const {
    return std::ranges::count_if(rows_, [](const Row& row) { return row.text.target.empty(); });
}

std::string Export::Row::places_text() const {
    return fmt::format("{}{}", fmt::join(places, "; "),
                       count > places.size() ? fmt::format("; and {} more", count - places.size()) : "");
}

std::string Export::Row::formulas_text() const {
    std::string all;
    for (std::size_t index = 0; index < text.formulas.size(); ++index) {
        all += fmt::format("{}{{{}}} is {}", index > 0 ? "; " : "", index + 1, text.formulas[index]);
    }
    return all;
}

std::string Export::as_csv() const {
    std::string csv = text::csv_header({"source", "target", "language", "formulas", "places", "findings"});
    for (const Row& row : rows_) {
        csv += text::csv_row({row.text.source, row.text.target, row.to, row.formulas_text(), legible(row.places_text()),
                              row.text.finding});
    }
    return csv;
}

std::string Export::as_tmx() const {
    pugi::xml_document document;
    const xml_node root = review::add(document, "tmx", {{"version", "1.4"}});
    review::add(root, "header",
                {{"creationtool", "pdftx"},
                 {"creationtoolversion", "1"},
                 {"segtype", "paragraph"},
                 {"o-tmf", "pdftx"},
                 {"adminlang", "en"},
                 {"srclang", rows_.empty() ? "en" : rows_.front().from},
                 {"datatype", "plaintext"}});
    const xml_node body = review::add(root, "body");
    for (const Row& row : rows_) {
        const xml_node unit = review::add(body, "tu", {{"srclang", row.from}});
        add_notes(unit, {row.places_text(), row.formulas_text(), row.text.finding});
        add_text(review::add(review::add(unit, "tuv", {{"xml:lang", row.from}}), "seg"), row.text.source, "x", "i");
        add_text(review::add(review::add(unit, "tuv", {{"xml:lang", row.to}}), "seg"), row.text.target, "x", "i");
    }
    return text_of(document);
}

std::string Export::as_xliff() const {
    pugi::xml_document document;
    const xml_node root =
        review::add(document, "xliff", {{"version", "1.2"}, {"xmlns", "urn:oasis:names:tc:xliff:document:1.2"}});
    std::map<std::string, xml_node> bodies;
    for (const Row& row : rows_) {
        const std::string pair = row.from + "-" + row.to;
        xml_node& body = bodies[pair];
        if (body.empty()) {
            body = review::add(review::add(root, "file",
                                           {{"original", pair},
                                            {"source-language", row.from},
                                            {"target-language", row.to},
                                            {"datatype", "plaintext"}}),
                               "body");
        }
        const xml_node unit = review::add(body, "trans-unit",
                                          {{"id", std::to_string(&row - rows_.data() + 1)}, {"xml:space", "preserve"}});
        add_text(review::add(unit, "source"), row.text.source, "id", "id");
        const char* state = row.text.target.empty()    ? "needs-translation"
                            : row.text.finding.empty() ? "translated"
                                                       : "needs-review-translation";
        add_text(review::add(unit, "target", {{"state", state}}), row.text.target, "id", "id");
        add_notes(unit, {row.places_text(), row.formulas_text(), row.text.finding});
    }
    return text_of(document);
}

}  // namespace pdftx::review
