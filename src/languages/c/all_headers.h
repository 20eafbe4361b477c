// <bits/stdc++.h> for a compiler that has none, such as Apple's. usual_headers.h follows it.
#pragma once

#include <bitset>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <complex>
#include <ctime>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iterator>
#include <memory>
#include <random>
#include <sstream>
#include <unordered_map>
#include <unordered_set>
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#endif
