// Pages as a viewer shows them, for people to look at.
#pragma once

#include <optional>

#include "pdf/document.hpp"

namespace poppler {
class document;  // NOLINT(readability-identifier-naming): poppler's name.
}

namespace pdftx::pdf {

/// Needs a Library to be alive.
class Preview {
public:
    struct Picture {
        std::string jpeg;
        Matrix from_page;  ///< To shares of its width and height, from the top left.
    };

    explicit Preview(const std::filesystem::path& file);

    /// False for a file that needs a password, or is gone or damaged.
    [[nodiscard]] bool is_open() const;

    [[nodiscard]] std::optional<Picture> picture_of(int index) const;

private:
    std::shared_ptr<poppler::document> document_;
};

}  // namespace pdftx::pdf
