#include "run/windows/integrity.h"

#include <aclapi.h>
#include <sddl.h>

#include "os/disk.h"
#include "run/sandbox.h"

namespace babyshark {
namespace {

/// It is never freed, so keep what this returns.
PSECURITY_DESCRIPTOR descriptor_from(const wchar_t* text) {
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  ConvertStringSecurityDescriptorToSecurityDescriptorW(text, SDDL_REVISION_1, &descriptor, nullptr);
  return descriptor;
}

Handle make_low_token() {
  HANDLE opened = nullptr;
  OpenProcessToken(GetCurrentProcess(),
                   TOKEN_DUPLICATE | TOKEN_ADJUST_DEFAULT | TOKEN_QUERY | TOKEN_ASSIGN_PRIMARY,
                   &opened);
  const Handle ours(opened);
  HANDLE made = nullptr;
  CreateRestrictedToken(ours.get(), DISABLE_MAX_PRIVILEGE, 0, nullptr, 0, nullptr, 0, nullptr,
                        &made);
  Handle token(made);
  SID low = {SID_REVISION, 1, {SECURITY_MANDATORY_LABEL_AUTHORITY}, {SECURITY_MANDATORY_LOW_RID}};
  TOKEN_MANDATORY_LABEL label = {{&low, SE_GROUP_INTEGRITY}};
  const bool is_low = SetTokenInformation(token.get(), TokenIntegrityLevel, &label,
                                          sizeof label + sizeof low) != FALSE;
  return is_low ? std::move(token) : Handle();
}

}  // namespace

HANDLE low_token() {
  static const Handle token = make_low_token();
  return token.get();
}

void label_as_low(const fs::path& folder) {
  static const auto descriptor = descriptor_from(L"S:(ML;OICI;NW;;;LW)");
  BOOL is_present = FALSE, is_default = FALSE;
  ACL* label = nullptr;
  if (descriptor == nullptr ||
      GetSecurityDescriptorSacl(descriptor, &is_present, &label, &is_default) == FALSE)
    return;
  std::wstring name = folder.native();
  SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, LABEL_SECURITY_INFORMATION, nullptr, nullptr,
                        nullptr, label);
}

SECURITY_ATTRIBUTES* low_label() {
  static SECURITY_ATTRIBUTES attributes = {sizeof attributes, descriptor_from(L"S:(ML;;NW;;;LW)"),
                                           FALSE};
  return &attributes;
}

/// Wine, and a disk with no labels, accept every call above and enforce nothing. So a write is
/// tried.
Confinement available_confinement(const fs::path& scratch) {
  if (low_token() == nullptr || ImpersonateLoggedOnUser(low_token()) == FALSE)
    return {.is_on = true};
  const fs::path probe = scratch / "probe";
  const bool is_refused =
      CreateDirectoryW(probe.c_str(), nullptr) == FALSE && GetLastError() == ERROR_ACCESS_DENIED;
  RevertToSelf();
  remove_entry(probe);
  return {.is_on = true, .writes = is_refused};
}

}  // namespace babyshark
