#include "pdf/backdrop.hpp"

#include <cmath>
#include <map>

#include "base/error.hpp"
#include "pdf/lexer.hpp"
#include "pdf/limits.hpp"
#include "pdf/nesting.hpp"

namespace pdftx::pdf {
namespace {

struct Pen {
    TextLook look;
    Matrix ctm;
    Matrix text_matrix;
};

void follow(const Operation& operation, Pen& pen) {
    const std::string_view name = operation.name;
    if (name == "Tf" && !operation.operands.empty()) {
        pen.look.font = operation.operands.front().decoded();
        pen.look.size = operation.number(1);
    } else if (name == "g" || name == "rg" || name == "k" || name == "sc" || name == "scn") {
        pen.look.colour.clear();
        // One component in a named space may be an amount of ink as well as a grey.
        if (!name.starts_with('s') || operation.operands.size() > 2) {
            std::ranges::transform(operation.operands, std::back_inserter(pen.look.colour), &Token::number);
        }
    } else if (name == "cm") {
        pen.ctm = matrix_of(operation) * pen.ctm;
    } else if (name == "Tm") {
        pen.text_matrix = matrix_of(operation);
    } else if (name == "BT") {
        pen.text_matrix = {};
    }
}

TextLook look_of(const Pen& pen, const Object& resources) {
    TextLook look = pen.look;
    const Matrix matrix = pen.text_matrix * pen.ctm;
    look.size *= std::hypot(matrix.c, matrix.d);
    look.angle = std::atan2(matrix.b, matrix.a);
    if (look.font.starts_with('/')) {
        look.font += name_of(entry(entry(entry(resources, "/Font"), look.font), "/BaseFont"));
    }
    return look;
}

class TextRemover {
public:
    TextRemover(QPDF& file, bool drops_variable_part) : file_(file), drops_variable_part_(drops_variable_part) {}

    /// A form that draws itself draws nothing there.
    Object copy(Object form, Pen pen, std::size_t depth) {
        limits::form_depth.check(depth);
        const auto [place, is_new] = copies_.try_emplace(form.getObjGen(), Object::newNull());
        if (is_new) {
            Object resources = copy_of(entry(form, "/Resources"));
            pen.ctm = matrix_of(entry(form, "/Matrix")) * pen.ctm;
            Object result = new_stream(file_, strictly_nested(without_text(data_of(form), resources, pen, depth)));
            for (const char* key : {"/BBox", "/Matrix", "/Group", "/OC"}) {
                result.getDict().replaceKey(key, entry(form, key));
            }
            result.getDict().replaceKey("/Subtype", Object::newName("/Form"));
            result.getDict().replaceKey("/Resources", resources);
            place->second = result;
        }
        return place->second;
    }

    std::optional<TextLook> first_look;

private:
    std::string without_text(const std::string& data, Object& resources, Pen pen, std::size_t depth) {
        Object drawn = Object::newDictionary();
        std::vector<Pen> saved;
        std::string out;
        bool is_variable = false;
        Lexer lexer(data);
        for (Operation operation; lexer.next(operation);) {
            const std::string_view name = operation.name;
            const std::string operand = operation.operands.empty() ? "" : operation.operands.front().decoded();
            follow(operation, pen);
            bool stays = !is_variable && name != "Tf";
            if (name == "q") {
                saved.push_back(pen);
                limits::saved_states.check(saved.size());
            } else if (name == "Q" && !saved.empty()) {
                pen = saved.back();
                saved.pop_back();
            } else if (name == "BMC" || name == "BDC" || name == "EMC") {
                is_variable = drops_variable_part_ && name != "EMC" && (is_variable || operand == "/Tx");
                stays = false;
            } else if (name == "Tj" || name == "TJ" || name == "'" || name == "\"") {
                first_look = first_look ? first_look : look_of(pen, resources);
                stays = false;
            } else if (name == "Do" && operand.starts_with('/')) {
                Object object = entry(entry(resources, "/XObject"), operand);
                object = object.isFormXObject() ? copy(object, pen, depth + 1) : object;
                drawn.replaceKey(operand, object);
                stays = stays && object.isStream();
            }
            if (stays) {
                out.append(data, operation.begin, operation.end - operation.begin) += '\n';
            }
        }
        resources.replaceKey("/XObject", drawn);
        resources.removeKey("/Font");
        return out;
    }

    QPDF& file_;
    bool drops_variable_part_;
    std::map<QPDFObjGen, Object> copies_;
};

}  // namespace

TextLook read_default_look(const std::string& operators) {
    Pen pen;
    Lexer lexer(operators);
    for (Operation operation; lexer.next(operation);) {
        follow(operation, pen);
    }
    return pen.look;
}

Backdrop make_backdrop(QPDF& file, const Object& form, bool drops_variable_part) {
    if (!Object(form).isStream()) {
        return {};
    }
    try {
        TextRemover remover(file, drops_variable_part);
        const Object copy = remover.copy(form, {}, 0);
        return {copy, remover.first_look};
    } catch (const FileError&) {
        return {};
    }
}

}  // namespace pdftx::pdf
