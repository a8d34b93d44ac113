// Preloaded into pdftx, it gives qpdf the faults that a file asks for with /Fault in its trailer.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <thread>

#include <dlfcn.h>
#include <qpdf/QPDF.hh>
#include <sys/mman.h>

namespace {

using namespace std::chrono_literals;

void crash() {
    *static_cast<volatile char*>(::mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) = 1;
}

void spin() {
    for (volatile bool goes_on = true; goes_on;) {
    }
}

/// It stops at 1 GB, so that a broken guard fails its test and not the machine.
void eat_memory() {
    std::vector<std::string> eaten;
    while (eaten.size() < 100) {
        eaten.emplace_back(10 << 20, 'x');
        std::this_thread::sleep_for(5ms);
    }
    spin();
}

void misbehave(const std::string& fault) {
    std::ofstream("faults.log", std::ios::app) << fault + '\n';
    if (fault == "/Crash") {
        crash();
    } else if (fault == "/Abort") {
        std::abort();
    } else if (fault == "/Spin") {
        spin();
    } else if (fault == "/Eat") {
        eat_memory();
    } else if (fault == "/CrashOnCue") {
        while (!std::filesystem::exists("cue")) {
            std::this_thread::sleep_for(10ms);
        }
        crash();
    }
}

}  // namespace

const std::vector<QPDFObjectHandle>& QPDF::getAllPages() {
    if (QPDFObjectHandle fault = getTrailer().getKey("/Fault"); fault.isName()) {
        misbehave(fault.getName());
    }
    using Real = const std::vector<QPDFObjectHandle>& (*)(QPDF*);
    static const auto real = reinterpret_cast<Real>(::dlsym(RTLD_NEXT, "_ZN4QPDF11getAllPagesEv"));
    return real(this);
}
