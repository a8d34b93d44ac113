// Translates a folder into Spanish, and says which pages a person should look at.
#include <iostream>

#include <pdftx/job.hpp>

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::cerr << "usage: embed FOLDER OUTPUT\n";
        return 2;
    }
    const auto show = [](const pdftx::FileResult& file) {
        std::cout << file.source << ": " << (file.output.empty() ? file.reason : file.output.string()) << '\n';
        for (const pdftx::Finding& finding : file.findings) {
            if (finding.level == pdftx::Finding::Level::check) {
                std::cout << "  page " << finding.page << ": " << finding.message << '\n';
            }
        }
    };
    const pdftx::Job job({.inputs = {argv[1]}, .settings = {{"to", "es"}, {"output-dir", argv[2]}}});
    const pdftx::Summary summary = job.run({.on_file = show});
    std::cout << summary.translated << " translated, " << summary.cached << " cached\n" << summary.reason;
    return summary.failed + summary.unfinished == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
