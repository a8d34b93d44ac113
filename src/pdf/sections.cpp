#include "pdf/sections.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "pdf/lexer.hpp"
#include "pdf/splice.hpp"

namespace pdftx::pdf {
namespace {

// What a stretch of content belongs to, besides one piece.
constexpr PieceId paints_nothing = ~0U;
constexpr PieceId any_piece = paints_nothing - 1;
constexpr PieceId several_pieces = marks_itself;

PieceId combined(PieceId a, PieceId b) {
    return std::max(a, b) >= any_piece || a == b ? std::min(a, b) : several_pieces;
}

/// An operator that paints, a whole path, or a group such as q…Q whose content has one owner.
struct Item {
    std::size_t begin = 0;
    std::size_t end = 0;
    PieceId piece = paints_nothing;
};

class Marker {
public:
    Marker(std::string_view content, PieceId outermost, std::size_t piece_count)
        : content_(content), piece_count_(piece_count), sections_{{outermost, true}} {
        Lexer lexer(content);
        for (Operation operation; lexer.next(operation);) {
            follow(operation);
        }
    }

    std::string result(const std::function<std::string(PieceId)>& opening_of) {
        for (auto first = items_.begin(); first != items_.end();) {
            PieceId piece = first->piece;
            auto last = first;
            while (last + 1 != items_.end() && combined(piece, last[1].piece) != several_pieces) {
                piece = combined(piece, (++last)->piece);
            }
            if (piece != several_pieces) {
                const std::string opening = opening_of(piece == any_piece ? unmarked : piece);
                changes_.push_back({first->begin, first->begin, "\n" + opening + "\n"});
                changes_.push_back({last->end, last->end, "\nEMC\n"});
            }
            first = last + 1;
        }
        return spliced(content_, std::move(changes_));
    }

private:
    struct Section {
        PieceId piece = unmarked;
        bool is_real = false;
    };

    struct Group {
        std::uint32_t closer = 0;
        std::size_t first_item = 0;
        PieceId piece = paints_nothing;
    };

    void follow(const Operation& operation) {
        if (operation.name == piece_operator && !operation.operands.empty()) {
            begin_section(operation);
            return;
        }
        switch (op(operation.name)) {
            case op("BMC"):
            case op("BDC"):
                sections_.push_back({sections_.back().piece, true});
                open_group(operation, op("EMC"));
                break;
            case op("EMC"):
                end_section(operation);
                break;
            case op("q"):
            case op("BT"):
                open_group(operation, op(operation.name == "q" ? "Q" : "ET"));
                break;
            case op("ET"):
                drop(idle_shows_);
                drop(idle_moves_);
                [[fallthrough]];
            case op("Q"):
                close_group(operation);
                break;
                // clang-format off
            case op("Tm"): case op("Td"): case op("T*"):
                idle_moves_.push_back({operation.begin, operation.end});
                [[fallthrough]];
            case op("TD"):
                drop(idle_shows_);
                break;
            case op("Tj"): case op("TJ"): case op("'"): case op("\""):
                show(operation);
                break;
            case op("m"): case op("re"):
                path_begin_ = std::min(path_begin_, operation.begin);
                break;
            case op("n"):
                path_begin_ = std::string_view::npos;
                break;
            case op("f"): case op("F"): case op("f*"): case op("S"): case op("s"): case op("B"): case op("B*"):
            case op("b"): case op("b*"): case op("sh"): case op("BI"): case op("Do"):
                // clang-format on
                add({std::min(path_begin_, operation.begin), operation.end, sections_.back().piece});
                break;
            default:
                break;
        }
    }

    void begin_section(const Operation& operation) {
        const double stated = operation.operands.back().number;
        const bool is_known = stated >= 0 && stated < static_cast<double>(piece_count_);
        sections_.push_back({is_known ? static_cast<PieceId>(stated) : unmarked, operation.operands.size() > 1});
        if (sections_.back().is_real) {
            const auto own = static_cast<std::size_t>(operation.operands.back().raw.data() - content_.data());
            changes_.push_back({own, operation.end, "BDC"});
            open_group(operation, op("EMC"));
        } else {
            changes_.push_back({operation.begin, operation.end, ""});
        }
    }

    void end_section(const Operation& operation) {
        if (sections_.size() > 1 && sections_.back().is_real) {
            close_group(operation);
        } else {
            changes_.push_back({operation.begin, operation.end, ""});
        }
        sections_.resize(std::max<std::size_t>(sections_.size(), 2) - 1);
    }

    void show(const Operation& operation) {
        const bool has_text = operation.name != "TJ" || std::ranges::any_of(operation.operands, &Token::is_string);
        if (!has_text) {
            idle_shows_.push_back({operation.begin, operation.end, any_piece});
            return;
        }
        keep_idle_shows();
        idle_moves_.clear();
        add({operation.begin, operation.end, sections_.back().piece});
    }

    /// Those that lie before the last item are beyond the reach of a new section.
    void keep_idle_shows() {
        for (const Item& idle : std::exchange(idle_shows_, {})) {
            if (items_.empty() || items_.back().end <= idle.begin) {
                add(idle);
            }
        }
    }

    void drop(std::vector<Item>& idle) {
        for (const Item& item : idle) {
            changes_.push_back({item.begin, item.end, ""});
        }
        idle.clear();
    }

    void add(Item item) {
        path_begin_ = std::string_view::npos;
        groups_.back().piece = combined(groups_.back().piece, item.piece);
        items_.push_back(item);
    }

    void open_group(const Operation& operation, std::uint32_t closer) {
        path_begin_ = std::string_view::npos;
        groups_.push_back({closer, items_.size()});
        items_.push_back({operation.begin, operation.end, several_pieces});
    }

    /// No section may cross the ends of a group with several owners. Any other group counts as one item, or as none.
    void close_group(const Operation& operation) {
        Item whole{operation.begin, operation.end, several_pieces};
        if (groups_.size() > 1) {
            const Group group = groups_.back();
            groups_.pop_back();
            if (group.closer == op(operation.name) && group.piece != several_pieces) {
                whole = {items_[group.first_item].begin, operation.end, group.piece};
                items_.resize(group.first_item);
            }
        }
        if (whole.piece != paints_nothing) {
            add(whole);
        }
    }

    std::string_view content_;
    std::size_t piece_count_;
    std::vector<Section> sections_;
    std::vector<Group> groups_{Group{}};
    std::vector<Item> items_;
    std::vector<Item> idle_shows_;
    std::vector<Item> idle_moves_;
    std::vector<Splice> changes_;
    std::size_t path_begin_ = std::string_view::npos;
};

}  // namespace

std::string begin_piece(PieceId piece) {
    return ' ' + std::to_string(piece) + ' ' + std::string(piece_operator) + ' ';
}

std::string with_sections(std::string_view content, PieceId outermost, std::size_t piece_count,
                          const std::function<std::string(PieceId)>& opening_of) {
    return Marker(content, outermost, piece_count).result(opening_of);
}

}  // namespace pdftx::pdf
