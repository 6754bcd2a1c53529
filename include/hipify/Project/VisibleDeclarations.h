//===- VisibleDeclarations.h - What a file sees of other files --*- C++ -*-===//

#ifndef HIPIFY_PROJECT_VISIBLEDECLARATIONS_H
#define HIPIFY_PROJECT_VISIBLEDECLARATIONS_H

#include "hipify/Syntax/Exports.h"
#include <memory>
#include <tuple>

namespace hipify {

template <class T> using ByName = std::map<std::string, T, std::less<>>;

/// `namespace cg = cooperative_groups;`
struct NamespaceAlias {
  std::string Target;
};

/// `using namespace cub;`, by the namespace's name.
struct OpenedNamespace {};

/// A macro that builds a name as `Prefix ## parameter ## Suffix`.
struct PasteMacro {
  std::string Prefix;
  std::string Suffix;
  unsigned Parameter = 0;
};

/// A macro that pastes its two arguments together.
struct JoinMacro {};

/// A macro or constant that an `#if` arm for AMD sets to 64, or to the
/// hardware's width.
struct WidthConstant {
  /// It is sure to be a warp's width. Otherwise its uses have to show that.
  bool IsWarpWidth = false;
  /// Another arm sets it to 32.
  bool Is32Elsewhere = false;
};

/// The prototypes of one name that have `__device__`: for each signature,
/// whether it has `__host__` too.
struct DevicePrototypes {
  std::map<std::string, bool> IsHostToo;
};

/// What one file declares for others to use.
class FileDeclarations {
public:
  /// For the resolver.
  ExportedNames Names;
  /// The file has names of the tables, so a type in Names may be CUDA's.
  bool HasTableNames = false;

  /// The declarations of one of the kinds above. To add a kind, list it in
  /// Kinds.
  template <class Kind> ByName<Kind> &of() {
    return std::get<ByName<Kind>>(Kinds);
  }
  template <class Kind> const ByName<Kind> &of() const {
    return std::get<ByName<Kind>>(Kinds);
  }

  /// Whether these could make a rule act on a file that spells no CUDA itself.
  bool involvesCuda() const {
    return HasTableNames ||
           std::apply(
               [](const auto &...Each) { return (!Each.empty() || ...); },
               Kinds);
  }

private:
  std::tuple<ByName<NamespaceAlias>, ByName<OpenedNamespace>,
             ByName<PasteMacro>, ByName<JoinMacro>, ByName<WidthConstant>,
             ByName<DevicePrototypes>>
      Kinds;
};

/// The declarations of a file, of all that it includes, and of all that its
/// includers see. The Project owns them, and all files share them.
struct VisibleDeclarations {
  /// The file's own, or null. If there are any, they are the first of Files.
  const FileDeclarations *Own = nullptr;
  std::vector<const FileDeclarations *> Files;

  /// All of one kind. Of two with one name, the first counts.
  template <class Kind> ByName<Kind> all() const {
    ByName<Kind> Merged;
    for (const FileDeclarations *File : Files)
      Merged.insert(File->of<Kind>().begin(), File->of<Kind>().end());
    return Merged;
  }

  bool involvesCuda() const {
    return llvm::any_of(Files, [](const FileDeclarations *File) {
      return File->involvesCuda();
    });
  }
};

} // namespace hipify

#endif
