#include "pdf/graphics_state.hpp"

#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

bool is_white(const Object& space, const std::vector<Token>& components) {
    constexpr double tolerance = 0.02;
    const auto parts = items(space);
    const std::string family = name_of(parts.empty() ? space : parts.front());
    if (family == "/Indexed" || family == "/Lab" || family == "/Pattern" || components.empty()) {
        return false;
    }
    const bool is_subtractive = components.size() == 4 || family == "/Separation" || family == "/DeviceN";
    return std::ranges::all_of(components, [is_subtractive](const Token& component) {
        return is_subtractive ? component.number < tolerance : component.number > 1 - tolerance;
    });
}

}  // namespace

Object find_resource(const Object& resources, const std::string& category, const Token& name) {
    return name.kind == Token::Kind::name ? entry(entry(resources, category), name.decoded()) : Object::newNull();
}

void GraphicsState::set_colour(const Operation& operation, const Object& resources) {
    if (operation.operands.empty()) {
        return;
    }
    const char initial = operation.name.front();
    const bool is_fill = initial >= 'a';
    Colour& colour = is_fill ? fill : stroke;
    if (is_fill) {
        fill_ink.reset();
    }
    colour.components.clear();
    colour.pattern = Object::newNull();
    colour.white = false;
    const Token& last = operation.operands.back();
    switch (initial | ' ') {
        case 'c':
            colour.space = find_resource(resources, "/ColorSpace", last);
            if (colour.space.isNull()) {
                const bool is_builtin = last.raw.starts_with("Device") || last.raw == "Pattern";
                colour.space = Object::newName(is_builtin ? last.decoded() : "/DeviceGray");
            }
            return;
        case 'g':
            colour.space = Object::newName("/DeviceGray");
            break;
        case 'r':
            colour.space = Object::newName("/DeviceRGB");
            break;
        case 'k':
            colour.space = Object::newName("/DeviceCMYK");
            break;
        default:
            colour.pattern = find_resource(resources, "/Pattern", last);
    }
    for (const Token& operand : operation.operands) {
        if (operand.kind == Token::Kind::number) {
            put_number(colour.components, operand.number, 5);
        }
    }
    colour.white = is_white(colour.space, operation.operands);
}

void GraphicsState::set_parameters(const Object& parameters, FontTable& fonts) {
    fill.opacity = number_of(entry(parameters, "/ca"), fill.opacity);
    stroke.opacity = number_of(entry(parameters, "/CA"), stroke.opacity);
    line_width = number_of(entry(parameters, "/LW"), line_width);
    fill_ink.reset();
    Object blend = entry(parameters, "/BM");
    Object mask = entry(parameters, "/SMask");
    Object overprints = entry(parameters, "/op");
    if (!blend.isNull() || !mask.isNull() || !overprints.isNull()) {
        is_see_through = (!blend.isNull() && name_of(blend) != "/Normal") || mask.isDictionary() ||
                         (overprints.isBool() && overprints.getBoolValue());
    }
    if (auto choice = items(entry(parameters, "/Font")); choice.size() == 2 && choice[0].isDictionary()) {
        font = &fonts.find(choice[0]);
        font_size = number_of(choice[1]);
    }
}

}  // namespace pdftx::pdf
