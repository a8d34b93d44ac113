#include "words/what_to_hide.hpp"

#include "words/kept.hpp"
#include "words/labels.hpp"

namespace pdftx::words {
namespace {

/// Which characters belong to something that comes first.
class Claims {
public:
    explicit Claims(std::size_t size) : taken_(size) {}

    void take(Stretch part) { std::fill(taken_.begin() + offset(part.begin), taken_.begin() + offset(part.end), 1); }

    [[nodiscard]] bool is_free(Stretch part) const {
        return std::count(taken_.begin() + offset(part.begin), taken_.begin() + offset(part.end), 1) == 0;
    }

    /// What is left of a part.
    [[nodiscard]] std::vector<Stretch> free_parts(Stretch part) const {
        std::vector<Stretch> parts;
        for (std::size_t begin = part.begin, end = begin; begin < part.end; begin = ++end) {
            while (end < part.end && taken_[end] == 0) {
                ++end;
            }
            if (end > begin) {
                parts.push_back({begin, end});
            }
        }
        return parts;
    }

private:
    static std::ptrdiff_t offset(std::size_t at) { return static_cast<std::ptrdiff_t>(at); }

    std::vector<char> taken_;
};

/// The kept parts and the source's own placeholders, with neighbours joined: each placeholder is a risk and a cost.
std::vector<Stretch> kept_runs(const FlatText& flat, Stretch authors, const Claims& claims) {
    std::vector<Kept> all = find_kept(flat.text(), authors);
    for (std::size_t at = 0; at < flat.text().size(); ++at) {
        if (flat.placeholder_at(at) != 0) {
            all.push_back({{at, at + 1}, Kept::Kind::formula});
        }
    }
    std::ranges::stable_sort(all, {}, [](const Kept& kept) { return kept.part.begin; });
    std::vector<Stretch> runs;
    std::u32string_view joiners;
    for (const Kept& kept : all) {
        for (const Stretch part : claims.free_parts(kept.part)) {
            const Stretch gap{runs.empty() ? 0 : std::min(runs.back().end, part.begin), part.begin};
            if (!runs.empty() && flat.text(gap).find_first_not_of(joiners) == std::u32string_view::npos &&
                claims.is_free(gap)) {
                runs.back().end = std::max(runs.back().end, part.end);
            } else {
                runs.push_back(part);
            }
            // A unit belongs to the number before it, not to a list after it.
            joiners = kept.kind == Kept::Kind::unit ? U" " : U" ,-–/&";
        }
    }
    return runs;
}

}  // namespace

Hiding hide_all_but_language(const text::Segment& source, const text::LanguagePair& languages,
                             std::span<const text::Glossary::Match> terms, bool service_takes_terms) {
    const FlatText flat(source);
    Claims claims(flat.text().size());
    std::vector<Hidden> hidden;
    for (const auto& [term, replacement] : terms) {
        const Stretch part = flat.stretch_of({replacement.begin, replacement.end});
        claims.take(part);
        if (is_hidden(*term, service_takes_terms)) {
            hidden.push_back({part, part.end - part.begin, replacement.text});
        }
    }
    for (Hidden& label : find_labels(flat, languages)) {
        if (claims.is_free(label.part)) {
            claims.take(label.part);
            hidden.push_back(std::move(label));
        }
    }
    for (const Stretch run : kept_runs(flat, flat.stretch_of(source.authors), claims)) {
        hidden.push_back({.part = run});
    }
    std::ranges::sort(hidden, {}, [](const Hidden& one) { return one.part.begin; });
    return {flat, hidden};
}

Hiding hide_kept_text(const text::Segment& source) {
    const FlatText flat(source);
    std::vector<Hidden> hidden;
    for (const Stretch run : kept_runs(flat, flat.stretch_of(source.authors), Claims(flat.text().size()))) {
        hidden.push_back({.part = run});
    }
    return {flat, hidden};
}

}  // namespace pdftx::words
