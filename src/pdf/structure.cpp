#include "pdf/structure.hpp"

#include <array>

namespace pdftx::pdf {
namespace {

constexpr int deepest_tree = 32;

bool is_block(std::string_view role) {
    constexpr std::array<std::string_view, 14> roles = {"/P",  "/H",  "/H1", "/H2",    "/H3",   "/H4",      "/H5",
                                                        "/H6", "/TD", "/TH", "/LBody", "/TOCI", "/Caption", "/LI"};
    return std::ranges::find(roles, role) != roles.end();
}

}  // namespace

Structure::Structure(const Object& catalog) : roles_(entry(entry(catalog, "/StructTreeRoot"), "/RoleMap")) {
    std::set<QPDFObjGen> seen;
    read_parent_tree(entry(entry(catalog, "/StructTreeRoot"), "/ParentTree"), seen, 0);
}

void Structure::read_parent_tree(Object node, std::set<QPDFObjGen>& seen, int depth) {
    if (depth > deepest_tree || (node.isIndirect() && !seen.insert(node.getObjGen()).second)) {
        return;
    }
    const auto pairs = items(entry(node, "/Nums"));
    for (std::size_t index = 0; index + 1 < pairs.size(); index += 2) {
        parents_.emplace(std::llround(number_of(pairs[index])), pairs[index + 1]);
    }
    for (const Object& child : items(entry(node, "/Kids"))) {
        read_parent_tree(child, seen, depth + 1);
    }
}

std::uint32_t Structure::block_of(const Object& owner, double content_id) const {
    const auto found = parents_.find(std::llround(number_of(entry(owner, "/StructParents"), -1)));
    Object elements = found == parents_.end() ? Object::newNull() : found->second;
    if (!elements.isArray() || content_id < 0 || content_id >= elements.getArrayNItems()) {
        return 0;
    }
    Object element = elements.getArrayItem(static_cast<int>(content_id));
    for (int depth = 0; depth < deepest_tree && element.isDictionary(); ++depth, element = entry(element, "/P")) {
        const std::string role = name_of(entry(element, "/S"));
        if (is_block(role) || (!role.empty() && is_block(name_of(entry(roles_, role))))) {
            return element.getObjectID();
        }
    }
    return 0;
}

}  // namespace pdftx::pdf
