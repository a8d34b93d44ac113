#include "text/foreign_markup.hpp"

#include <algorithm>

namespace pdftx::text {
namespace {

constexpr std::size_t longest_markup = 120;
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view name_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

/// What stands between the brackets. In "a<b and c>d" it is no tag.
bool is_tag(std::string_view inside) {
    if (inside.starts_with('|') || inside.starts_with("｜")) {
        return (inside.ends_with('|') || inside.ends_with("｜")) && inside.find(' ') == std::string_view::npos;
    }
    inside.remove_prefix(inside.starts_with('/') ? 1 : 0);
    const std::string_view rest = inside.substr(std::min(inside.find_first_not_of(name_characters), inside.size()));
    const bool has_attributes = rest.starts_with(' ') && rest.find("=\"") != std::string_view::npos;
    return inside.find_first_of(letters) == 0 && (rest.empty() || rest == "/" || rest == " /" || has_attributes);
}

/// What stands between "&" and ";". In "R&D;" and "Smith&Jones;" it is no entity.
bool is_entity(std::string_view inside) {
    const std::string_view allowed = inside.starts_with('#') ? "#x0123456789abcdefABCDEF" : letters.substr(0, 26);
    return inside.size() > 1 && inside.find_first_not_of(allowed) == std::string_view::npos;
}

}  // namespace

std::size_t foreign_markup_at(std::string_view text) {
    text = text.substr(0, longest_markup);
    if (text.starts_with("```") || text.starts_with("**")) {
        return std::min(text.find_first_not_of(text.front()), text.size());
    }
    const bool is_bracket = text.starts_with('<');
    if (!is_bracket && !text.starts_with('&')) {
        return 0;
    }
    const std::size_t end = text.find(is_bracket ? '>' : ';');
    if (end == std::string_view::npos) {
        return 0;
    }
    const std::string_view inside = text.substr(1, end - 1);
    return (is_bracket ? is_tag(inside) : is_entity(inside)) ? end + 1 : 0;
}

}  // namespace pdftx::text
