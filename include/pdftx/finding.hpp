#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace pdftx {

/// Something that a reader of one result should know. Later releases add kinds.
struct Finding {
    enum class Level {
        note,
        check,  ///< A person should look.
    };

    std::string kind;  ///< A stable word, such as "small_type".
    Level level = Level::note;
    int page = 0;         ///< From 1; 0 for the document as a whole, its title or its bookmarks.
    std::string message;  ///< For people.

    // Set where it concerns one paragraph.
    std::optional<std::array<double, 4>> box;  ///< Left, bottom, right and top, in points of the unrotated source page.
    std::string source;
    std::string translation;  ///< Empty if there is none.

    // The same as a memory has them, with styles and placeholders, and the text of placeholders 1, 2, …
    std::string written_source;
    std::string written_translation;
    std::vector<std::string> formulas;

    bool operator==(const Finding&) const = default;
};

}  // namespace pdftx
