#pragma once

#include <span>
#include <vector>

#include "layout/passage.hpp"
#include "typeset/fitting.hpp"

namespace pdftx::rewrite {

/// A passage's translation, shaped, and how it is shared among the passage's parts.
class Flow {
public:
    /// What a run of the shaped text came from.
    struct Source {
        const layout::Span* span = nullptr;
        const layout::Inset* inset = nullptr;
    };

    Flow(std::vector<layout::Span> spans, std::span<const layout::Paragraph* const> parts, typeset::Shaper& shaper);
    Flow(const Flow&) = delete;
    Flow& operator=(const Flow&) = delete;

    [[nodiscard]] const typeset::ShapedText& text() const { return text_; }
    [[nodiscard]] const Source& source_of(const typeset::Cluster& cluster) const { return sources_[cluster.run]; }
    [[nodiscard]] double size_of(const typeset::Cluster& cluster) const {
        return source_of(cluster).span->style.size * size_;
    }

    [[nodiscard]] typeset::Range range_of(std::size_t part) const { return {cuts_[part], cuts_[part + 1]}; }

    /// Sets a part. What its last line takes beyond its share, the next part no longer has to hold.
    typeset::Setting set(std::size_t part, const layout::Paragraph& place, double scale, double most_leading);

private:
    void share_out(std::span<const layout::Paragraph* const> parts);

    std::vector<layout::Span> spans_;
    double size_;
    std::vector<Source> sources_;
    typeset::ShapedText text_;
    std::vector<std::size_t> cuts_;    ///< Where each part starts, and the last ends.
    std::vector<std::size_t> limits_;  ///< How far each part may run on.
};

}  // namespace pdftx::rewrite
