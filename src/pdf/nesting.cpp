#include "pdf/nesting.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "pdf/lexer.hpp"
#include "pdf/sections.hpp"
#include "pdf/splice.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

class NestingRepair {
public:
    NestingRepair(std::string_view content, bool splits_text) : content_(content), splits_text_(splits_text) {
        Lexer lexer(content);
        for (Operation operation; lexer.next(operation);) {
            follow_line(operation);
            follow_nesting(operation);
        }
    }

    /// Whether text went on after a split from a place that only its fonts, or a caller, could tell.
    [[nodiscard]] bool moved_text() const { return moved_text_; }

    std::string result() { return spliced(content_, std::move(changes_)); }

private:
    /// A saved state or a text object is named by the offset after its q or BT; 0 is none.
    struct State {
        std::size_t name = 0;
        double leading = 0;
    };

    struct Section {
        Splice removal;
        bool must_stay = false;
        std::size_t state = 0;
        std::size_t text_object = 0;
    };

    void follow_line(const Operation& operation) {
        const std::string_view name = operation.name;
        if (name == "TL" || name == "TD") {
            states_.back().leading = name == "TL" ? operation.number(0) : -operation.number(1);
        }
        if (name == "BT") {
            start_line({});
        } else if (name == "Tm") {
            start_line(matrix_of(operation));
        } else if (name == "Td" || name == "TD") {
            start_line(Matrix::translation(operation.number(0), operation.number(1)) * line_);
        } else if (name == "T*" || name == "'" || name == "\"") {
            start_line(Matrix::translation(0, -states_.back().leading) * line_);
            is_mid_line_ = name != "T*";
        } else if (name == "Tj" || name == "TJ") {
            moved_text_ |= has_lost_pen_;
            is_mid_line_ = true;
        }
    }

    void start_line(const Matrix& line) {
        line_ = line;
        is_mid_line_ = has_lost_pen_ = false;
    }

    void follow_nesting(const Operation& operation) {
        const std::string_view name = operation.name;
        if (splits_text_ && text_object_ != 0 && (name == "q" || name == "Q" || name == "cm")) {
            split_text_object(operation);
        }
        if (name == "BT" || name == "ET") {
            text_object_ = name == "BT" ? operation.end : 0;
        } else if (name == "q") {
            states_.push_back({operation.end, states_.back().leading});
        } else if (name == "Q" && states_.size() > 1) {
            states_.pop_back();
        } else if (name == "BMC" || name == "BDC" || name == piece_operator) {
            const bool must_stay =
                name == piece_operator || (!operation.operands.empty() && operation.operands.front().raw == "OC");
            sections_.push_back({{operation.begin, operation.end, " "}, must_stay, states_.back().name, text_object_});
        } else if (name == "EMC" && !sections_.empty()) {
            const Section& open = sections_.back();
            if (!open.must_stay && (open.state != states_.back().name || open.text_object != text_object_)) {
                changes_.push_back(open.removal);
                changes_.push_back({operation.begin, operation.end, " "});
            }
            sections_.pop_back();
        }
    }

    void split_text_object(const Operation& operation) {
        std::string text = " ET ";
        text.append(content_.substr(operation.begin, operation.end - operation.begin)).append(" BT ");
        put_matrix(text, line_);
        changes_.push_back({operation.begin, operation.end, text + "Tm "});
        text_object_ = operation.end;
        has_lost_pen_ = is_mid_line_;
        moved_text_ |= std::isnan(line_.f);
    }

    std::string_view content_;
    bool splits_text_;
    std::vector<Splice> changes_;
    std::vector<State> states_{State{0, NAN}};  ///< A form inherits its caller's leading, which is not known here.
    std::vector<Section> sections_;
    std::size_t text_object_ = 0;
    Matrix line_;
    bool is_mid_line_ = false;
    bool has_lost_pen_ = false;
    bool moved_text_ = false;
};

}  // namespace

std::string strictly_nested(std::string_view content) {
    NestingRepair repair(content, true);
    return repair.moved_text() ? NestingRepair(content, false).result() : repair.result();
}

}  // namespace pdftx::pdf
