// The texts that a reader meets outside the pages' content.
#pragma once

#include <memory>
#include <string>
#include <vector>

class QPDF;

namespace pdftx::pdf {

struct Tables;
struct TextEntry;

struct Label {
    enum class Kind { title, bookmark, tag };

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
    void set(std::size_t index, const std::string& text);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pdftx::pdf
