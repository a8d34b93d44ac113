#include "pdf/artwork.hpp"

#include <map>
#include <utility>

#include "pdf/lexer.hpp"

namespace pdftx::pdf {
namespace {

/// In bytes. Anything shorter costs less to repeat than to put in a form.
constexpr std::size_t shortest_artwork = 1500;

enum class Kind { other, save, restore, path, clip, paint, setting };

Kind kind_of(std::string_view name) {
    static const auto kinds = [] {
        std::map<std::string_view, Kind> all{
            {"q", Kind::save}, {"Q", Kind::restore}, {"W", Kind::clip}, {"W*", Kind::clip}};
        for (const char* path : {"m", "l", "c", "v", "y", "h", "re"}) {
            all[path] = Kind::path;
        }
        for (const char* paint : {"S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "n", "BI"}) {
            all[paint] = Kind::paint;
        }
        for (const char* setting : {"cm", "gs", "w", "J", "j",  "M",  "d",  "ri", "i",   "g",  "G",
                                    "rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN"}) {
            all[setting] = Kind::setting;
        }
        return all;
    }();
    const auto found = kinds.find(name);
    return found == kinds.end() ? Kind::other : found->second;
}

/// A pattern is fixed to the space of the stream that names it, so what it fills cannot move into a form.
bool chooses_a_pattern(const Operation& operation) {
    return (operation.name == "scn" || operation.name == "SCN") && !operation.operands.empty() &&
           operation.operands.back().kind == Token::Kind::name;
}

struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Each holds whole paths and whole q…Q groups, and leaves no clip behind. It starts and ends with painting, as the
/// sections do that an edit adds, and so is the same in a page and in its translation.
class StretchFinder {
public:
    std::vector<Stretch> find(std::string_view content) {
        Lexer lexer(content);
        for (Operation operation; lexer.next(operation);) {
            levels_.back().has_pattern |= chooses_a_pattern(operation);
            const Kind kind = kind_of(operation.name);
            const bool must_stay = levels_.back().has_pattern && kind != Kind::save && kind != Kind::restore;
            take(must_stay ? Kind::other : kind, {operation.begin, operation.end});
        }
        interrupt();
        return std::move(found_);
    }

private:
    /// Between a q and its Q.
    struct Level {
        std::size_t begin = 0;
        bool has_pattern = false;
        std::vector<Stretch> stretches;  ///< Given up if the whole level turns out to be artwork.
        bool is_extendable = false;
    };

    void take(Kind kind, Stretch place) {
        if (kind == Kind::path || kind == Kind::clip) {
            path_begin_ = std::min(path_begin_, place.begin);
            path_must_stay_ |= kind == Kind::clip;
            return;
        }
        const std::size_t path_begin = std::exchange(path_begin_, no_path);
        const bool breaks_a_path = path_begin != no_path && kind != Kind::paint;
        path_must_stay_ |= breaks_a_path;
        if (kind == Kind::other || breaks_a_path) {
            interrupt();
        }
        if (kind == Kind::save) {
            levels_.push_back({place.begin, levels_.back().has_pattern});
        } else if (kind == Kind::restore) {
            restore(place.end);
        } else if (kind == Kind::paint && std::exchange(path_must_stay_, false)) {
            levels_.back().is_extendable = false;
        } else if (kind == Kind::paint) {
            extend({std::min(path_begin, place.begin), place.end});
        }
    }

    void restore(std::size_t end) {
        if (levels_.size() > interrupted_levels_) {
            const std::size_t begin = levels_.back().begin;
            levels_.pop_back();
            extend({begin, end});
            return;
        }
        interrupt();
        if (levels_.size() > 1) {
            levels_.pop_back();
        }
        interrupted_levels_ = levels_.size();
    }

    void extend(Stretch more) {
        Level& level = levels_.back();
        if (std::exchange(level.is_extendable, true)) {
            level.stretches.back().end = more.end;
        } else {
            level.stretches.push_back(more);
        }
    }

    /// No level that is open can be artwork as a whole any more.
    void interrupt() {
        for (std::size_t depth = interrupted_levels_ - 1; depth < levels_.size(); ++depth) {
            for (const Stretch& stretch : std::exchange(levels_[depth].stretches, {})) {
                if (stretch.end - stretch.begin >= shortest_artwork) {
                    found_.push_back(stretch);
                }
            }
            levels_[depth].is_extendable = false;
        }
        interrupted_levels_ = levels_.size();
    }

    static constexpr std::size_t no_path = std::string_view::npos;
    std::vector<Level> levels_{Level{}};
    std::size_t interrupted_levels_ = 1;
    std::size_t path_begin_ = no_path;
    bool path_must_stay_ = false;  ///< It clips, or something else came in the middle of it.
    std::vector<Stretch> found_;
};

void add_points(const Operation& operation, const Matrix& ctm, Rect& bounds) {
    const auto at = [&operation](std::size_t index) { return operation.number(index); };
    if (operation.name == "re") {
        bounds.add(ctm.apply(Rect{at(0), at(1), at(0) + at(2), at(1) + at(3)}));
    } else if (operation.name == "BI") {
        bounds.add(ctm.apply(Rect{0, 0, 1, 1}));
    } else if (kind_of(operation.name) == Kind::path) {
        for (std::size_t index = 0; index + 1 < operation.operands.size(); index += 2) {
            bounds.add(ctm.apply(Point{at(index), at(index + 1)}));
        }
    }
}

/// In their order, without those that a later one overrides. Each cm adds to the last.
std::string lasting(const std::vector<std::pair<std::string_view, std::string_view>>& settings) {
    std::vector<std::string_view> kept;
    std::set<std::string_view> overridden;
    for (auto setting = settings.rbegin(); setting != settings.rend(); ++setting) {
        const auto& [name, text] = *setting;
        if (name == "cm" || overridden.insert(name == "gs" ? text : name).second) {
            kept.push_back(text);
        }
        if (name == "g" || name == "rg" || name == "k" || name == "cs") {
            overridden.insert({"g", "rg", "k", "cs", "sc", "scn"});
        } else if (name == "G" || name == "RG" || name == "K" || name == "CS") {
            overridden.insert({"G", "RG", "K", "CS", "SC", "SCN"});
        }
    }
    std::string out;
    for (auto text = kept.rbegin(); text != kept.rend(); ++text) {
        out.append(*text) += '\n';
    }
    return out;
}

Artwork describe(std::string_view content, Stretch stretch) {
    Artwork artwork{stretch.begin, stretch.end};
    const std::string_view data = content.substr(stretch.begin, stretch.end - stretch.begin);
    std::vector<Matrix> ctms(1);
    std::vector<std::pair<std::string_view, std::string_view>> settings;
    Lexer lexer(data);
    for (Operation operation; lexer.next(operation);) {
        const std::string_view text = data.substr(operation.begin, operation.end - operation.begin);
        artwork.operations.append(text) += '\n';
        for (const Token& operand : operation.operands) {
            if (operand.kind == Token::Kind::name) {
                artwork.names.insert(operand.decoded());
            }
        }
        if (operation.name == "q") {
            ctms.push_back(ctms.back());
        } else if (operation.name == "Q" && ctms.size() > 1) {
            ctms.pop_back();
        } else if (operation.name == "cm") {
            ctms.back() = matrix_of(operation) * ctms.back();
        }
        if (ctms.size() == 1 && kind_of(operation.name) == Kind::setting) {
            settings.emplace_back(operation.name, text);
        }
        add_points(operation, ctms.back(), artwork.bounds);
    }
    artwork.aftermath = lasting(settings);
    // Strokes reach past their paths, by a width that may have been set elsewhere.
    constexpr double least_margin = 200;
    const double margin = std::max({artwork.bounds.width(), artwork.bounds.height(), least_margin});
    artwork.bounds = artwork.bounds.empty() ? Rect{0, 0, 1, 1} : artwork.bounds.grown(margin, margin);
    return artwork;
}

}  // namespace

std::vector<Artwork> find_artwork(std::string_view content) {
    std::vector<Artwork> found;
    for (const Stretch& stretch : StretchFinder().find(content)) {
        found.push_back(describe(content, stretch));
    }
    return found;
}

}  // namespace pdftx::pdf
