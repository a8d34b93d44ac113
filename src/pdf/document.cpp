#include "pdf/document.hpp"

#include <system_error>

#include "base/error.hpp"
#include "base/shortage.hpp"
#include "pdf/bilingual.hpp"
#include "pdf/claims.hpp"
#include "pdf/embedded_font.hpp"
#include "pdf/excerpt.hpp"
#include "pdf/file_io.hpp"
#include "pdf/navigation.hpp"
#include "pdf/page_editor.hpp"
#include "pdf/page_tags.hpp"
#include "pdf/render.hpp"
#include "pdf/strings.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

/// A probe has a fixed cost, so one serves this many pages.
constexpr std::size_t pages_per_probe = 64;

/// qpdf reports damage through several exception types, and at any time, since it reads lazily.
template <typename Work>
auto blaming_the_file(const File& file, const Work& work) {
    try {
        return work();
    } catch (const FileError&) {
        throw;
    } catch (const RunError&) {
        throw;
    } catch (const std::system_error&) {
        throw;
    } catch (const std::bad_alloc&) {
        fail_for_lack_of_memory();
    } catch (const QPDFExc& failure) {
        throw FileError("damaged: " + failure.getMessageDetail());
    } catch (const std::runtime_error& failure) {
        throw FileError(std::string("damaged: ") + failure.what());
    } catch (const std::logic_error& failure) {
        // qpdf throws a plain one when damage breaks its assumptions, but also when we misuse it. The subclasses come
        // from our own indices.
        const bool is_damage = typeid(failure) == typeid(std::logic_error) && file != nullptr && file->anyWarnings();
        throw FileError((is_damage ? "damaged: " : "internal error: ") + std::string(failure.what()));
    }
}

}  // namespace

struct Document::State {
    State(const Library& shared, const OpenFile& opened)
        : library(shared),
          input(opened.input),
          file(opened.file),
          is_locked(opened.needed_password),
          pages(file->getAllPages()),
          tables(*file),
          is_edited(pages.size()) {}

    /// After a failure of the machine's, neither what `work` gives nor what it throws says anything about the file.
    template <typename Work>
    std::invoke_result_t<Work> reading(const Work& work) {
        try {
            if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
                blaming_the_file(file, work);
                input.require_sound(file.get());
            } else {
                auto result = blaming_the_file(file, work);
                input.require_sound(file.get());
                return result;
            }
        } catch (const FileError&) {
            input.require_sound(file.get());
            throw;
        }
    }

    /// Poppler passes over the fonts and tables that it cannot open, and a page would then seem to have no text.
    template <typename Work>
    std::invoke_result_t<Work> with_poppler(const Work& work) {
        require_spare_descriptors("read a PDF's fonts");
        return reading(work);
    }

    void tag_unedited_pages() {
        for (int index = 0; index < std::ssize(pages) && !tables.tags.is_the_sources(); ++index) {
            const auto original = originals.find(index);
            if (original != originals.end() && original_tags) {
                tag_as_a_whole(*file, *original_tags, original->second, index);
            }
            if (!is_edited[index]) {
                tag_as_a_whole(*file, tables.tags, pages[index], index);
            }
            if (!is_edited[index] && original != originals.end()) {
                original->second.replaceKey("/Contents", entry(pages[index], "/Contents"));
            }
        }
    }

    PairedPages arrange(const Arrangement& arrangement) {
        PairedPages shown;
        if (!originals.empty()) {
            shown = pair_with_originals(*file, originals, arrangement.pairing);
        }
        for (const Object& page : std::span(pages).subspan(shown.translated.size())) {
            shown.translated.emplace_back(ShownPage{page, page, items(entry(page, "/Annots"))});
        }
        if (!arrangement.excerpt.empty()) {
            keep_only_pages(*file, arrangement.excerpt, shown);
        }
        return shown;
    }

    const Library& library;
    Input input;
    File file;
    bool is_locked;
    std::vector<Object> pages;
    Originals originals;
    Tables tables;
    std::vector<bool> is_edited;
    std::optional<TagTree> original_tags;
    std::optional<Labels> labels;
};

Document::Document(const Library& library, const std::filesystem::path& path, std::span<const std::string> passwords)
    : state_(blaming_the_file(nullptr,
                              [&] { return std::make_unique<State>(library, open_file(library, path, passwords)); })) {}

Document::~Document() = default;

int Document::page_count() const {
    return static_cast<int>(state_->pages.size());
}

bool Document::is_locked() const {
    return state_->is_locked;
}

void Document::read_pages(std::span<const int> indices, const std::function<void(const Page&)>& use) {
    while (!indices.empty()) {
        const auto batch = indices.first(std::min(pages_per_probe, indices.size()));
        indices = indices.subspan(batch.size());
        for (const int index : batch) {
            state_->reading([&] { survey(state_->pages.at(index), state_->tables); });
        }
        state_->with_poppler([this] { state_->tables.fonts.learn(state_->library); });
        for (const int index : batch) {
            Page page = state_->reading([&] { return interpret(state_->pages.at(index), state_->tables).page; });
            page.index = index;
            use(page);
        }
    }
}

Raster Document::render(int index, double dpi, int rotation) {
    return state_->with_poppler([&] {
        const Object& page = state_->pages.at(index);
        return render_page(state_->library, *state_->file, page, interpret(page, state_->tables), dpi, rotation);
    });
}

Labels& Document::labels() {
    return *state_->reading([this] {
        return state_->labels ? &*state_->labels
                              : &state_->labels.emplace(*state_->file, state_->tables, state_->tables.tags.texts());
    });
}

FontId Document::add_font() {
    return state_->tables.fonts.find(state_->file->makeIndirectObject(Object::newDictionary())).font.id;
}

void Document::embed_font(FontId font, const FontProgram& program) {
    write_font(*state_->file, state_->tables.fonts[font].object, program);
}

FontId Document::add_helvetica() {
    const Object font = Object::parse("<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>");
    return state_->tables.fonts.find(state_->file->makeIndirectObject(font)).font.id;
}

InkId Document::add_ink(const Tint& tint) {
    Ink ink;
    ink.fill.space = Object::newName("/DeviceRGB");
    ink.fill.components.clear();
    for (const double component : {tint.red, tint.green, tint.blue}) {
        put_number(ink.fill.components, component);
    }
    ink.fill.opacity = tint.opacity;
    return state_->tables.inks.find(ink);
}

void Document::edit_page(int index, const PageEdit& edit) {
    state_->reading([&] {
        const Object& page = state_->pages.at(index);
        PageContent content = interpret(page, state_->tables);
        content.page.index = index;
        state_->is_edited[index] = true;
        rewrite_content(*state_->file, page, content, edit, state_->tables);
        move_links(*state_->file, page, edit.moved_links);
    });
}

void Document::keep_originals(std::span<const int> indices) {
    state_->reading([&] {
        state_->originals = copy_pages(*state_->file, indices);
        state_->original_tags = state_->tables.tags.twin();
    });
}

bool Document::lacks_tags() const {
    return !state_->tables.tags.is_the_sources();
}

Withdrawn Document::finish(Edition edition, const Arrangement& arrangement) {
    return state_->reading([&] {
        State& state = *state_;
        state.tag_unedited_pages();
        PairedPages shown = state.arrange(arrangement);
        const std::string source = edition.source_language.empty() ? string_of(entry(state.file->getRoot(), "/Lang"))
                                                                   : edition.source_language;
        std::vector<TaggedSide> sides{{&state.tables.tags, std::move(shown.translated), edition.language}};
        if (state.original_tags) {
            sides.push_back({&*state.original_tags, std::move(shown.original), source});
        }
        write_tags(*state.file, sides, source);
        edition.lost_tags |= state.tables.tags.was_damaged();
        return update_claims(*state.file, edition);
    });
}

void Document::drop_tags() {
    state_->file->getRoot().removeKey("/StructTreeRoot");
    state_->file->getRoot().removeKey("/MarkInfo");
}

void Document::save(const std::filesystem::path& path) {
    state_->reading([&] { save_file(*state_->file, path); });
}

}  // namespace pdftx::pdf
