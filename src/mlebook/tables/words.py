"""The words that people put in tables, in English, Indonesian and Korean, as `folded` has them."""

import re

from mlebook.yes_no import NO, YES


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


MISSING = words("""
    - -- --- . .. ... ? na n/a n.a. n.a nan nat null none nil nihil missing unknown <na> \\n (blank)
    notavailable nodata kosong hilang tidakada tidakadadata tidaktahu tidakdiketahui
    tidaktersedia tidakdiisi tdkada t/a 없음 결측 결측치 결측값 미상 모름 무응답 미응답 해당없음
    자료없음 미측정 누락 #n/a #div/0! #value! #ref! #name? #num! #null! #spill! #calc! #error!
""") | {""}

FLAGS = dict.fromkeys(YES, "1") | dict.fromkeys(NO, "0")

# Alone, or among other answers, these could be an initial, a grade or a missing value.
PAIRS = [
    tuple(pair.split("/"))
    for pair in words("""
        y/n y/t t/f o/x yes/none ya/tidakada iya/tidakada ada/tidakada ada/tidak lulus/tidaklulus
        유/무 있음/없음 예/없음 합격/불합격
    """)
]

# Among counts, these could as well mean 0.
NONE = words("none nil nihil tidakada tdkada 없음")

# What a summary row calls each statistic. "other" has no arithmetic that could confirm it.
STATISTICS = {
    word: statistic
    for statistic, names in {
        "sum": """total totals sum subtotal sub-total grandtotal jumlah jumlahtotal keseluruhan
            totalkeseluruhan jumlahkeseluruhan 계 합계 총계 소계 총합 총합계 전체 전국 indonesia""",
        "mean": "average avg mean rata-rata ratarata rata2 rerata rataan 평균 과목평균",
        "max": "max maximum highest maks maksimum tertinggi 최고 최고점 최대 최댓값 최대값",
        "min": "min minimum lowest terendah 최저 최저점 최소 최솟값 최소값",
        "median": "median 중앙값",
        "count": "n count rows 인원 응시인원 응시자수 응시생수 개수",
        "range": "range rentang jangkauan 범위",
        "sd": """sd stdev stdev.s stdev.p std stddev standarddeviation simpanganbaku standardeviasi
            표준편차""",
        "variance": "variance varians ragam 분산",
        "other": """mode modus 최빈값 q1 q3 iqr sem kkm annual tahunan outof
            pointspossible maxpoints maksimal 만점 배점""",
    }.items()
    for word in names.split()
}
# A sum or a mean is looked for on every line, by these. Korean labels may be spaced out.
STEMS = words("total sum jumlah average avg mean rata 계 균 합 체")
QUALIFIERS = words("class overall score value nilai skor kelas siswa 반 학급 전체 점수")
# In a column with one of these, Average and Highest are ratings, and SD is a primary school.
RATINGS = words("""
    poor fair good excellent bad low high verylow veryhigh middle aboveaverage belowaverage
    better worse buruk kurang baik rendah tinggi 나쁨 좋음 낮음 높음 우수 미흡 smp sma
""")
# Only beside one of these is Indonesia the whole, and not one country among others.
PROVINCES = words("aceh jawabarat jawatengah jawatimur dkijakarta sumaterautara riau papua banten")

UNITS = words("""
    unit units % mm cm m km mg g kg ml l ms s sec min h hours days years °c °f usd idr krw rp $ ₩
    v mv kv ma kw kwh hz pa kpa mmhg bpm ppm mol mg/l mg/dl m/s km/h km/jam
    satuan detik menit jam hari tahun orang rupiah 단위 초 분 시간 일 년 세 명 개 원
""")

NOTE = re.compile(
    r"\s*(※|\* |(sources?|notes?|sumber|catatan|keterangan|ket|출처|자료|주|비고) ?(:|\d?\) ))",
    re.IGNORECASE,
)

# Such as "9999: tidak ada data". Small codes are left alone, since "0 = tidak ada" is an answer.
MISSING_CODE = re.compile(
    r"(?<![\d.,])(-99|-?(\d)\2{2,}+(?:[.,]\2+)?)\s*[:=]\s*(?:data\ )?"
    r"(?:tidak (?:ada|terukur|tersedia)|missing|no data|not (?:measured|available)"
    r"|결측|무응답|미측정)",
    re.IGNORECASE,
)

MONTHS = {
    name: number
    for number, names in enumerate(
        [
            "jan january januari",
            "feb february februari",
            "mar march maret",
            "apr april",
            "may mei",
            "jun june juni",
            "jul july juli",
            "aug august agu agt ags agustus",
            "sep sept september",
            "oct october okt oktober",
            "nov november",
            "dec december des desember",
        ],
        start=1,
    )
    for name in names.split()
}

WEEKDAYS = words("""
    mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday thursday friday saturday
    sunday sen sel rab kam jum sab min senin selasa rabu kamis jumat jum'at sabtu minggu
    월 화 수 목 금 토 일 월요일 화요일 수요일 목요일 금요일 토요일 일요일
""")

# The hours that each half of the day adds, and that each zone is ahead of Greenwich.
HALVES = {"am": 0, "a.m.": 0, "오전": 0, "pm": 12, "p.m.": 12, "오후": 12}
ZONES = {"z": 0, "utc": 0, "gmt": 0, "wib": 7, "wita": 8, "wit": 9, "kst": 9}
