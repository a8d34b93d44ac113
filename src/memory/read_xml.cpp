// pugixml expands no entity but XML's own five, and fetches nothing.
#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "memory/formats.hpp"
#include "text/written_form.hpp"

namespace pdftx::memory {
namespace {

using pugi::xml_node;

constexpr int deepest_nesting = 50;

std::string_view name_of(const xml_node& node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

xml_node child_named(const xml_node& node, std::string_view name) {
    return node.find_child([name](const xml_node& child) { return name_of(child) == name; });
}

/// Turns the inline codes of one unit into tags and placeholders, numbered alike in its source and its target.
class Codes {
public:
    [[nodiscard]] std::string written(const xml_node& parent, int depth = 0) {
        std::string text;
        for (const xml_node& node : depth < deepest_nesting ? parent.children() : xml_node().children()) {
            const std::string_view name = name_of(node);
            const std::string_view content = node.text().get();
            if (node.type() != pugi::node_element) {
                text += node.value();
            } else if (is_listed(name, {"ph", "bpt", "ept"}) && !content.empty() &&
                       text::length_of_code(content) == content.size()) {
                text += content;
            } else if (is_listed(name, {"ph", "x"})) {
                text += fmt::format("{{{}}}", number_of(node, placeholders_));
            } else if (is_listed(name, {"g", "pc", "hi"})) {
                const std::size_t style = number_of(node, styles_);
                text += fmt::format("<b{0}>{1}</b{0}>", style, written(node, depth + 1));
            } else if (name == "mrk") {
                text += written(node, depth + 1);
            }
        }
        return text;
    }

private:
    using Numbers = std::map<std::string, std::size_t>;

    static bool is_listed(std::string_view name, std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, name) != names.end();
    }

    static std::size_t number_of(const xml_node& node, Numbers& known) {
        const std::string id =
            fmt::format("{} {} {}", node.attribute("id").value(), node.attribute("x").value(), node.text().get());
        return known.try_emplace(name_of(node) == "ph" ? id : id.substr(0, id.find(' ', 1)), known.size() + 1)
            .first->second;
    }

    Numbers placeholders_;
    Numbers styles_;
};

class Reader {
public:
    Reader(std::string_view text, const Take& take) : text_(text), take_(take) {}

    /// Offsets must not go back.
    int line_at(std::ptrdiff_t offset) {
        const std::string_view::iterator end = text_.begin() + std::clamp(offset, counted_, std::ssize(text_));
        line_ += static_cast<int>(std::count(text_.begin() + counted_, end, '\n'));
        counted_ = end - text_.begin();
        return line_;
    }

    void read_tmx(const xml_node& root) {
        const std::string usual_source = child_named(root, "header").attribute("srclang").value();
        const auto language_of = [](const xml_node& variant) {
            return variant.attribute("xml:lang").as_string(variant.attribute("lang").value());
        };
        for (const xml_node& unit : child_named(root, "body").children("tu")) {
            const std::string from = ascii_lower(unit.attribute("srclang").as_string(usual_source.c_str()));
            xml_node source =
                unit.find_child([&](const xml_node& tuv) { return ascii_lower(language_of(tuv)) == from; });
            source = source.empty() ? unit.child("tuv") : source;
            for (const xml_node& variant : unit.children("tuv")) {
                if (variant != source) {
                    add(unit, source.child("seg"), variant.child("seg"), language_of(variant));
                }
            }
        }
    }

    void read_xliff(const xml_node& parent, const char* language, int depth = 0) {
        language = parent.attribute("trgLang").as_string(parent.attribute("target-language").as_string(language));
        for (const xml_node& node : parent.children()) {
            if (name_of(node) == "trans-unit" || name_of(node) == "segment") {
                const xml_node target = child_named(node, "target");
                add(node, child_named(node, "source"), target, target.attribute("xml:lang").as_string(language));
            } else if (depth < deepest_nesting) {
                read_xliff(node, language, depth + 1);
            }
        }
    }

private:
    void add(const xml_node& unit, const xml_node& source, const xml_node& target, const char* language) {
        Codes codes;
        take_({codes.written(source), codes.written(target), language, line_at(unit.offset_debug())});
    }

    std::string_view text_;
    const Take& take_;
    std::ptrdiff_t counted_ = 0;
    int line_ = 1;
};

}  // namespace

void read_xml(std::string_view text, const Take& take) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(),
                             pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_doctype, pugi::encoding_utf8);
    Reader reader(text, take);
    if (!parsed) {
        throw UsageError(fmt::format("line {}: this is not well-formed XML ({})", reader.line_at(parsed.offset),
                                     parsed.description()));
    }
    for (const xml_node& node : document.children()) {
        if (node.type() == pugi::node_doctype &&
            std::string_view(node.value()).find("<!ENTITY") != std::string_view::npos) {
            throw UsageError("it declares XML entities, which are never expanded; save it without them");
        }
    }
    const xml_node root = document.document_element();
    if (name_of(root) == "tmx") {
        reader.read_tmx(root);
    } else if (name_of(root) == "xliff") {
        reader.read_xliff(root, "");
    } else {
        throw UsageError("it is XML, but neither TMX nor XLIFF");
    }
}

}  // namespace pdftx::memory
