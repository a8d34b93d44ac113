// Which language a document is translated from, and whether it needs translating at all.
#pragma once

#include <string>
#include <vector>

#include "pdftx/finding.hpp"
#include "text/language.hpp"

namespace pdftx::batch {

class SourceLanguage {
public:
    /// `named` is the user's --from.
    SourceLanguage(std::span<const text::Segment> segments, const std::optional<text::Language>& named,
                   text::Language target);

    /// Where the user has named a source, only a document that is almost wholly in the target counts.
    [[nodiscard]] bool is_the_target() const { return detected_ && detected_->reads_as(target_); }
    [[nodiscard]] const std::optional<text::Language>& detected() const { return detected_; }

    /// With too few words to tell, it assumes English and adds a finding. Throws FileError if that is the target.
    [[nodiscard]] text::LanguagePair pair(std::vector<Finding>& findings) const;

private:
    std::optional<text::Language> named_;
    text::Language target_;
    std::optional<text::Language> detected_;
};

}  // namespace pdftx::batch
