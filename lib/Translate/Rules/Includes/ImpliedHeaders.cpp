//===- ImpliedHeaders.cpp - What a source could do without including ------===//

#include "Rules.h"
#include "hipify/Mapping/LibraryTypes.h"
#include "hipify/Project/Project.h"
#include "hipify/Syntax/Expressions.h"

namespace hipify {

static bool includesAnyOf(const RuleContext &In, ArrayRef<StringRef> Headers) {
  return llvm::any_of(In.Includes, [&](const IncludeLine &Include) {
    return llvm::is_contained(Headers, Include.Line->includedPath());
  });
}

/// Of the standard headers that nvcc includes in every file, ROCm 7's runtime
/// header lacks only this one.
void includeStringFunctions(const RuleContext &In, Changes &Out) {
  static constexpr StringRef Functions[] = {
      "memchr",   "memcmp",  "memcpy",      "memmove", "memset",  "strcasecmp",
      "strcat",   "strchr",  "strcmp",      "strcpy",  "strcspn", "strdup",
      "strerror", "strlen",  "strncasecmp", "strncat", "strncmp", "strncpy",
      "strndup",  "strnlen", "strpbrk",     "strrchr", "strsep",  "strspn",
      "strstr",   "strtok",  "strtok_r",    "bzero"};
  if (includesAnyOf(In, {"string.h", "cstring", "memory.h", "bits/stdc++.h"}))
    return;
  for (StringRef Name : Functions)
    for (const Token *Use : In.File.uses(Name)) {
      const DeviceFunction *Function = In.Device.around(Use);
      if (Use[1].is(tok::l_paren) && !isMemberAccess(Use) &&
          !isQualified(Use) && (!Function || Function->IsHostToo) &&
          !declarationAt(In.File, Use) && In.Resolver.lookup(Use).empty())
        Out.needHeader("string.h", Use->text());
    }
}

/// CUB includes <cfloat>, and hipCUB does not.
void includeFloatLimits(const RuleContext &In, Changes &Out) {
  if (!In.sees("hipcub/hipcub.hpp") || includesAnyOf(In, {"float.h", "cfloat"}))
    return;
  for (StringRef Name : {"FLT_MAX", "FLT_MIN", "FLT_EPSILON", "DBL_MAX",
                         "DBL_MIN", "DBL_EPSILON"})
    for (const Token *Use : In.File.uses(Name))
      if (!startsDirective(Use) && In.Resolver.lookup(Use).empty())
        Out.needHeader("float.h", Use->text());
}

/// Whether a C compiler may read the file, to go by what it has of C++.
static bool mayBeC(const RuleContext &In) {
  if (!In.File.uses("__cplusplus").empty())
    return !In.Context.IsUnit || !In.Context.CompiledAsCuda;
  return !In.Context.CompiledAsCuda &&
         llvm::none_of(In.File.code(),
                       [](const Token &Tok) {
                         return Tok.isOneOf(tok::coloncolon, "template",
                                            "namespace", "class", "nullptr");
                       }) &&
         llvm::all_of(In.Includes, [](const IncludeLine &Include) {
           return Include.Line->includedPath().ends_with(".h");
         });
}

/// In C, ROCm's vector types lack their alignment, and hip_vector_types.h does
/// not declare them at all.
static void supplyVectorsForC(const RuleContext &In, Changes &Out) {
  static constexpr StringRef Header = "c_vectors.h";
  const Token *FirstUse = nullptr;
  bool HasOwnVectors = false;
  for (const Symbol &Sym : In.File.symbols())
    if (const std::optional<NameRow> Row = In.Tables.name(Sym.Name);
        Row && vectorType(*Row).Length) {
      HasOwnVectors |= In.Context.Own.count(Sym.Name) != 0;
      if (!FirstUse ||
          Sym.Uses.front()->text().begin() < FirstUse->text().begin())
        FirstUse = Sym.Uses.front();
    }
  bool IsSupplied = false;
  for (const IncludeLine &Include : In.Includes)
    if (Include.Row && !Include.Row->Hip.empty() &&
        (FirstUse || Include.Row->Hip.front() == "hip/hip_vector_types.h")) {
      Out.needSupport(Header, Include.Line->Text);
      IsSupplied = true;
    }
  // The user's own types may serve a build that has no toolkit.
  if (FirstUse && !IsSupplied && !HasOwnVectors && In.sees(AnyToolkitHeader))
    Out.needSupport(Header, FirstUse->text());
}

void prepareHeadersForC(const RuleContext &In, Changes &Out) {
  if (In.Context.CompiledAsC && In.Tables.target().Support)
    supplyVectorsForC(In, Out);
  for (const IncludeLine &Include : In.Includes) {
    if (!Include.Row || Include.Row->Hip.empty())
      continue;
    StringRef Header = Include.Row->Hip.front();
    if (llvm::is_contained(
            {"hiprand/hiprand.h", "rocrand/rocrand.h", "miopen/miopen.h"},
            Header) &&
        In.Tables.target().Support && mayBeC(In))
      Out.needSupport("c_types.h", Include.Line->Text);
  }
}

void supplyAlignForHost(const RuleContext &In, Changes &Out) {
  if (!In.Context.CompiledForHost || !In.Tables.target().Support)
    return;
  for (StringRef Name : {"__align__", "__builtin_align__"})
    if (!In.Context.Own.count(Name))
      for (const Token *Use : In.cudaUses(Name))
        Out.needSupport("align.h", Use->text());
}

} // namespace hipify
