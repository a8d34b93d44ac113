// Placeholders as X1 or [1]. Small models copy these, since their training text is full of them.
#pragma once

#include <map>
#include <optional>

#include "words/plain/text.hpp"

namespace pdftx::words::plain {

class Labels {
public:
    enum class Form { letter, brackets };

    /// A label that the source has as text is passed over.
    Labels(const Text& source, Form form);

    [[nodiscard]] Text write(const Text& source) const;

    /// Forgives changes of case, width and spacing.
    [[nodiscard]] Text read(const Text& reply) const;

private:
    struct Label {
        int placeholder = 0;
        char32_t before = 0;  ///< Its neighbours in the source.
        char32_t after = 0;
    };

    Form form_;
    std::map<int, Label> labels_;  ///< By the number that is sent.
};

}  // namespace pdftx::words::plain
