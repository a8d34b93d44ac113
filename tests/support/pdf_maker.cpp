#include "pdf_maker.hpp"

#include <array>

#include <fmt/core.h>

namespace pdftx::test {
namespace {

std::string assemble(const std::vector<std::string>& objects, const std::string& trailer) {
    std::string file = "%PDF-1.4\n";
    std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
    for (int number = 1; const std::string& object : objects) {
        table += fmt::format("{:010} 00000 n \n", file.size());
        file += fmt::format("{} 0 obj\n{}\nendobj\n", number++, object);
    }
    return fmt::format("{}{}trailer\n<< /Size {} /Root 1 0 R {} >>\nstartxref\n{}\n%%EOF\n", file, table,
                       objects.size() + 1, trailer, file.size());
}

std::string escaped(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        if (byte == '(' || byte == ')' || byte == '\\') {
            result += '\\';
        }
        result += byte;
    }
    return result;
}

}  // namespace

std::string pdf_stream(std::string_view entries, std::string_view data) {
    return fmt::format("<< {} /Length {} >>\nstream\n{}\nendstream", entries, data.size(), data);
}

std::string make_pdf(const std::vector<std::string>& contents, const Extras& extras) {
    std::vector<std::string> objects = {
        "<< /Type /Catalog /Pages 2 0 R " + extras.catalog + " >>", "the page tree, once it is known",
        pdf_stream("/Subtype /Image /Width 2 /Height 2 /ColorSpace /DeviceGray /BitsPerComponent 8", "0zz0")};
    objects.insert(objects.end(), extras.objects.begin(), extras.objects.end());
    std::string fonts = extras.fonts + " /Maths << /Type /Font /Subtype /Type1 /BaseFont /Symbol >>";
    for (const auto& [name, font] : {std::pair{"F1", "Helvetica"}, {"Bold", "Helvetica-Bold"}, {"Code", "Courier"}}) {
        objects.push_back(
            fmt::format("<< /Type /Font /Subtype /Type1 /BaseFont /{} /Encoding /WinAnsiEncoding >>", font));
        fonts += fmt::format(" /{} {} 0 R", name, objects.size());
    }
    std::string kids;
    for (const std::string& content : contents) {
        objects.push_back(pdf_stream("", content));
        objects.push_back(
            fmt::format("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 400 300] /Contents {} 0 R {} "
                        "/Resources << /Font << {} >> /XObject << /Picture 3 0 R {} >> {} >> >>",
                        objects.size(), extras.page, fonts, extras.xobjects, extras.resources));
        kids += fmt::format("{} 0 R ", objects.size());
    }
    objects[1] = fmt::format("<< /Type /Pages /Kids [{}] /Count {} >>", kids, contents.size());
    return assemble(objects, extras.trailer);
}

std::string text_pdf(const std::vector<std::string>& paragraphs) {
    std::string content = "BT /F1 10 Tf 30 260 Td\n";
    for (const std::string& paragraph : paragraphs) {
        content += fmt::format("({}) Tj 0 -40 Td\n", escaped(paragraph));
    }
    return make_pdf({content + "ET"});
}

std::string sentence(int number) {
    constexpr std::array digits = {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    std::string text = "The children are reading in the house with the number";
    for (const char digit : std::to_string(number)) {
        text += std::string(" ") + digits.at(digit - '0');
    }
    return text + ".";
}

}  // namespace pdftx::test
