#include "pdf/unlocking.hpp"

#include <climits>
#include <set>

#include <qpdf/QUtil.hh>
#include <unicode/normalizer2.h>

#include "base/error.hpp"
#include "pdf/objects.hpp"

namespace pdftx::pdf {
namespace {

std::string normalised(const std::string& text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser = icu::Normalizer2::getNFKCInstance(status);
    std::string result;
    return normaliser == nullptr
               ? text
               : normaliser->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(result);
}

/// A PDF's password is bytes: normalised UTF-8 with AES-256, and before that whatever its producer chose.
std::set<std::string> spellings_of(const std::string& password) {
    std::set<std::string> spellings;
    for (const std::string& form : {password, normalised(password)}) {
        const std::vector<std::string> encoded = QUtil::possible_repaired_encodings(form);
        spellings.insert(encoded.begin(), encoded.end());
    }
    return spellings;
}

/// qpdf saves with the key length that the file states, and many files leave it out or state it in bytes.
void state_key_length(QPDF& file) {
    if (Object encryption = entry(file.getTrailer(), "/Encrypt"); encryption.isDictionary()) {
        encryption.replaceKey("/Length", Object::newInteger(std::ssize(file.getEncryptionKey()) * CHAR_BIT));
    }
}

/// Null when the password is wrong.
File open_with(const Library& library, const Input& input, const std::string& password) {
    File file = new_file(library);
    try {
        input.read_into(*file, password);
    } catch (const QPDFExc& failure) {
        input.require_sound(file.get());
        if (failure.getErrorCode() == qpdf_e_password) {
            return nullptr;
        }
        throw;
    }
    state_key_length(*file);
    return file;
}

}  // namespace

OpenFile unlock(const Library& library, const Input& input, std::span<const std::string> passwords) {
    if (File file = open_with(library, input, "")) {
        return {input, std::move(file)};
    }
    for (const std::string& password : passwords) {
        for (const std::string& spelling : spellings_of(password)) {
            if (File file = open_with(library, input, spelling)) {
                return {input, std::move(file), true};
            }
        }
    }
    if (passwords.size() == 1 && passwords.front().empty()) {
        throw FileError("needs a password, and the password file is empty; put one password on each line");
    }
    throw FileError(passwords.empty() ? "needs a password; put it in a file, and name that with --password-file"
                                      : "needs a password, and none of those in --password-file opens it");
}

}  // namespace pdftx::pdf
