#include "pdf/layers.hpp"

#include <span>

namespace pdftx::pdf {

Layers::Layers(const Object& catalog) {
    const Object layers = entry(catalog, "/OCProperties");
    const Object defaults = entry(layers, "/D");
    const bool starts_off = name_of(entry(defaults, "/BaseState")) == "/OFF";
    for (const Object& layer : items(starts_off ? entry(layers, "/OCGs") : entry(defaults, "/OFF"))) {
        hidden_.insert(layer.getObjGen());
    }
    for (const Object& layer : items(entry(defaults, "/ON"))) {
        hidden_.erase(layer.getObjGen());
    }
    for (const Object& use : items(entry(defaults, "/AS"))) {
        for (const Object& layer : items(name_of(entry(use, "/Event")) == "/View" ? entry(use, "/OCGs") : use)) {
            const std::string state = name_of(entry(entry(entry(layer, "/Usage"), "/View"), "/ViewState"));
            if (state == "/OFF") {
                hidden_.insert(layer.getObjGen());
            } else if (state == "/ON") {
                hidden_.erase(layer.getObjGen());
            }
        }
    }
}

bool Layers::holds(const Object& expression, int& budget) const {
    const std::vector<Object> terms = --budget > 0 ? items(expression) : std::vector<Object>();
    if (terms.size() < 2) {
        return !hidden_.contains(expression.getObjGen());
    }
    const auto operands = std::span(terms).subspan(1);
    const auto is_on = [&](const Object& operand) { return holds(operand, budget); };
    const std::string operation = name_of(terms.front());
    return operation == "/And"  ? std::ranges::all_of(operands, is_on)
           : operation == "/Or" ? std::ranges::any_of(operands, is_on)
                                : !is_on(operands.front());
}

bool Layers::is_hidden(const Object& layer) const {
    if (Object expression = entry(layer, "/VE"); expression.isArray()) {
        int budget = 200;
        return !holds(expression, budget);
    }
    const auto is_off = [this](const Object& group) { return hidden_.contains(group.getObjGen()); };
    Object members = entry(layer, "/OCGs");
    if (members.isNull()) {
        return is_off(layer);
    }
    const auto groups = members.isArray() ? items(members) : std::vector{members};
    const auto off = static_cast<std::size_t>(std::ranges::count_if(groups, is_off));
    const std::string policy = name_of(entry(layer, "/P"));
    if (policy == "/AllOn" || policy == "/AnyOff") {
        return (off > 0) == (policy == "/AllOn");
    }
    return !groups.empty() && (off == groups.size()) != (policy == "/AllOff");
}

}  // namespace pdftx::pdf
