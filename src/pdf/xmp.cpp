#include "pdf/xmp.hpp"

#include <sstream>

#include <pugixml.hpp>

#include "base/unicode.hpp"

namespace pdftx::pdf {
namespace {

constexpr std::size_t most_bytes = 4'000'000;

/// Exempi recurses into elements, and compares each property with all before it.
class SizeCheck : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        constexpr int deepest = 64;
        constexpr std::ptrdiff_t most_parts = 20'000;
        parts_ += 1 + std::distance(node.attributes_begin(), node.attributes_end());
        return depth() <= deepest && parts_ <= most_parts;
    }

private:
    std::ptrdiff_t parts_ = 0;
};

bool is_rdf(pugi::xml_node node) {
    return std::string_view(node.name()).ends_with(":RDF");
}

/// In UTF-8, and in the optional outer element without which exempi reads nothing. Empty if it is unfit.
std::string normalised(std::string_view packet) {
    pugi::xml_document document;
    SizeCheck check;
    if (packet.size() > most_bytes || !document.load_buffer(packet.data(), packet.size()) ||
        !document.traverse(check) || !document.find_node(is_rdf)) {
        return {};
    }
    std::ostringstream out;
    document.document_element().print(out, "", pugi::format_raw);
    return is_rdf(document.document_element()) ? "<x:xmpmeta xmlns:x='adobe:ns:meta/'>" + out.str() + "</x:xmpmeta>"
                                               : out.str();
}

auto new_string() {
    return std::unique_ptr<_XmpString, decltype(&xmp_string_free)>(xmp_string_new(), xmp_string_free);
}

std::string well_formed(const std::string& text) {
    return to_utf8(to_utf32(text));
}

Xmp::Property within(const Xmp::Property& property, const std::string& steps) {
    return {property.schema, property.path + steps};
}

}  // namespace

Xmp::Toolkit::Toolkit() {
    static std::mutex mutex;  // As global as the state that it guards.
    turn = std::unique_lock(mutex);
    xmp_init();
}

Xmp::Toolkit::~Toolkit() {
    xmp_terminate();
}

Xmp::Xmp(std::string_view packet) : tree_(nullptr, xmp_free) {
    if (const std::string xml = normalised(packet); !xml.empty()) {
        tree_.reset(xmp_new(xml.data(), xml.size()));
    }
    was_read_ = tree_ != nullptr;
    if (!was_read_) {
        tree_.reset(xmp_new_empty());
    }
}

Xmp::Value Xmp::find(const Property& property) const {
    const auto text = new_string();
    Value value;
    // Exempi prints a complaint when it is asked about a schema that it has not met.
    value.exists = xmp_namespace_prefix(property.schema, text.get()) &&
                   xmp_get_property(tree_.get(), property.schema, property.path.c_str(), text.get(), &value.form);
    value.text = value.exists ? xmp_string_cstr(text.get()) : "";
    return value;
}

std::string Xmp::text(const Property& property) const {
    const Value value = find(property);
    return XMP_IS_PROP_ARRAY(value.form) ? find(within(property, "[1]")).text : value.text;
}

std::vector<std::string> Xmp::items(const Property& property) const {
    std::vector<std::string> texts;
    for (bool goes_on = XMP_IS_PROP_ARRAY(find(property).form); goes_on;) {
        const Value item = find(within(property, "[" + std::to_string(texts.size() + 1) + "]"));
        goes_on = item.exists;
        if (goes_on) {
            texts.push_back(item.text);
        }
    }
    return texts;
}

void Xmp::set(const Property& property, const std::string& text) {
    if (!XMP_IS_PROP_SIMPLE(find(property).form)) {
        remove(property);
    }
    xmp_set_property(tree_.get(), property.schema, property.path.c_str(), well_formed(text).c_str(), 0);
}

void Xmp::remove(const Property& property) {
    if (find(property).exists) {
        xmp_delete_property(tree_.get(), property.schema, property.path.c_str());
    }
}

void Xmp::set_bag(const Property& property, const std::vector<std::string>& texts) {
    remove(property);
    for (const std::string& text : texts) {
        xmp_append_array_item(tree_.get(), property.schema, property.path.c_str(), XMP_PROP_VALUE_IS_ARRAY,
                              well_formed(text).c_str(), 0);
    }
}

void Xmp::set_default(const Property& property, const std::string& text) {
    const char* path = property.path.c_str();
    const Property language = within(property, "[1]/?xml:lang");
    const bool has_default = find(language).text == "x-default";
    // Exempi takes a single version beside the default for a copy of it, and would overwrite it.
    if (!XMP_IS_ARRAY_ALTTEXT(find(property).form) || items(property).size() < (has_default ? 3U : 2U)) {
        remove(property);
        xmp_set_localized_text(tree_.get(), property.schema, path, "", "x-default", well_formed(text).c_str(), 0);
    } else if (has_default) {
        // The call above would also overwrite the versions that equal the old default.
        set(within(property, "[1]"), text);
    } else {
        xmp_set_array_item(tree_.get(), property.schema, path, 1, well_formed(text).c_str(),
                           XMP_PROP_ARRAY_INSERT_BEFORE);
        set(language, "x-default");
    }
}

void Xmp::add_to_history(const std::string& action, const std::string& parameters) {
    const Property history{"http://ns.adobe.com/xap/1.0/mm/", "History"};
    if (!XMP_IS_PROP_ARRAY(find(history).form)) {
        remove(history);
    }
    xmp_append_array_item(tree_.get(), history.schema, history.path.c_str(), XMP_PROP_ARRAY_IS_ORDERED, nullptr,
                          XMP_PROP_VALUE_IS_STRUCT);
    set(within(history, "[last()]/stEvt:action"), action);
    set(within(history, "[last()]/stEvt:parameters"), parameters);
    set(within(history, "[last()]/stEvt:softwareAgent"), "pdftx");
}

std::string Xmp::packet() const {
    const auto text = new_string();
    // A padding of 0 asks for the default of two kilobytes.
    xmp_serialize_and_format(tree_.get(), text.get(), XMP_SERIAL_ENCODEUTF8, 1, "\n", " ", 0);
    return xmp_string_cstr(text.get());
}

}  // namespace pdftx::pdf
