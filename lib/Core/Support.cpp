//===- Support.cpp - The files that translated trees carry ----------------===//

#include "hipify/Core/Support.h"
#include "hipify/Core/Data.h"
#include "llvm/ADT/StringExtras.h"

namespace hipify {

static constexpr StringRef OwnInclude = "#include \"";

StringRef supportText(StringRef Name) {
  return dataFile(("support/" + Name).str());
}

bool isSupportFile(StringRef Name) {
  return llvm::any_of(dataFiles("support/"), [&](const DataFile &File) {
    return File.Path.split('/').second == Name;
  });
}

StringRef supportFileName(StringRef Name) {
  return dataFiles(("support/" + Name).str())
      .front()
      .Path.take_back(Name.size());
}

static void addWithIncludes(StringRef Name, std::vector<StringRef> &Seen,
                            std::vector<StringRef> &Order) {
  if (llvm::is_contained(Seen, Name))
    return;
  Seen.push_back(Name);
  for (StringRef Line : llvm::split(supportText(Name), '\n'))
    if (Line.consume_front(OwnInclude) ||
        Line.consume_front("include(\"${CMAKE_CURRENT_LIST_DIR}/"))
      addWithIncludes(Line.split('"').first, Seen, Order);
  Order.push_back(Name);
}

std::vector<StringRef> supportClosure(ArrayRef<StringRef> Names) {
  std::vector<StringRef> Seen, Order;
  for (StringRef Name : Names)
    addWithIncludes(Name, Seen, Order);
  return Order;
}

StringRef supportGuard(StringRef Name) {
  return supportText(Name).split("\n#ifndef ").second.split('\n').first;
}

std::string pastedSupport(ArrayRef<StringRef> Closure) {
  std::string Text = "// hipify: off\n";
  for (StringRef Name : Closure)
    for (StringRef Line : llvm::split(supportText(Name).rtrim('\n'), '\n'))
      if (!Line.starts_with(OwnInclude) && !Line.starts_with("// hipify: o"))
        Text += (Line + "\n").str();
  return Text + "// hipify: on\n";
}

} // namespace hipify
