// The texts that a reader meets outside the pages' content.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "pdf/caption.hpp"
#include "pdf/page_edit.hpp"

class QPDF;

namespace pdftx::pdf {

struct Tables;
struct TextEntry;

struct Label {
    enum class Kind { title, subject, keywords, bookmark, tag, layer, tooltip, choice, button, comment, link };

    Kind kind = Kind::title;
    std::string text;
    int page = -1;  ///< -1 for the document as a whole.
};

class Labels {
public:
    Labels(QPDF& file, Tables& tables, const std::vector<TextEntry>& of_tags);
    ~Labels();

    /// The title comes first, and is empty if there is none.
    [[nodiscard]] const std::vector<Label>& all() const;

    /// After the last page is edited.
    void set(std::size_t index, const std::string& text);

    /// After the last `set`: gives a new appearance to each note, button and choice that now shows other text.
    void redraw(const std::function<void(const Caption&, Drawing&)>& draw);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pdftx::pdf
