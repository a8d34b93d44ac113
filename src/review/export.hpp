// Source and translation side by side, in files that are valid memories.
#pragma once

#include <unordered_map>

#include "batch/task.hpp"

namespace pdftx::review {

class Export {
public:
    /// The extension chooses the format. Throws UsageError for an unknown one.
    explicit Export(const std::filesystem::path& file);

    /// Keeps each wording once for each language, with all its places.
    void add(const batch::Task& task, const batch::Outcome& outcome);

    [[nodiscard]] std::string contents() const;
    [[nodiscard]] std::size_t count() const { return rows_.size(); }
    [[nodiscard]] std::size_t count_untranslated() const;

private:
    struct Row {
        batch::ListedText text;
        std::string from;
        std::string to;
        std::vector<std::string> places;  ///< The first few.
        std::size_t count = 0;

        [[nodiscard]] std::string places_text() const;
        [[nodiscard]] std::string formulas_text() const;
    };

    [[nodiscard]] std::string as_csv() const;
    [[nodiscard]] std::string as_tmx() const;
    [[nodiscard]] std::string as_xliff() const;

    std::string (Export::*write_)() const = nullptr;
    std::vector<Row> rows_;
    std::unordered_map<std::string, std::size_t> by_wording_;
};

}  // namespace pdftx::review
